"""Any change to how a rule set deals, plays or scores shows as a change in its transcript."""

import pytest

from game.rulesets.catalogue import catalogue
from tests.engine.transcript import FOLDER, transcript


@pytest.mark.parametrize("name", catalogue())
def test_golden_transcript(name):
    assert transcript(catalogue()[name]) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
