"""A change that is not meant to alter the computer's play leaves its signature as it is."""

import pytest

from game.ai import players
from game.ai.loader import COMPILED
from tests.ai.signature import FOLDER, LEVELS, plain_signature, signature

ADVICE = "The play has changed. If that is meant, see “The signature” in docs/opponent.md."


def pinned(name):
    return (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.skipif(not COMPILED, reason="there is only the plain kernel")
def test_the_compiled_search_keeps_its_signature():
    assert signature() == pinned("compiled"), ADVICE


def test_the_plain_search_keeps_its_signature():
    assert plain_signature() == pinned("plain"), ADVICE


def test_every_level_is_in_the_signature():
    assert set(players.LEVELS) <= set(LEVELS)
