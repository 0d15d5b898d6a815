"""Which kernel is used, and which trained weights."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai import fingerprint
from game.ai.kernel import terms
from game.ai.loader import COMPILED
from game.ai.profiles import profile_for
from tests.ai.rounds import EVERY_GAME, TEAMS, TWO
from tests.engine.positions import rules_of

ROOT = Path(__file__).parents[2]
PLAY = """
from game.ai.players import choose_move, is_compiled
from game.engine.cards import PACK
from game.engine.rules import Rules
from game.engine.seating import Seating
from game.engine.state import start_round
view = start_round(Rules("any"), Seating(2), PACK)[0].view(0)
view.check(choose_move(view, "master", 1))
print(is_compiled())
"""


def run_python(setup):
    command = [sys.executable, "-c", f"import sys, types\n{setup}\n{PLAY}"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)


def test_it_plays_with_neither_the_binary_nor_cython():
    done = run_python("sys.modules.update(_scopa_kernel=None, cython=None, Cython=None)")
    assert (done.stdout.strip(), done.stderr) == ("False", "")


def test_a_stale_binary_is_passed_over_with_a_warning():
    done = run_python("sys.modules['_scopa_kernel'] = types.SimpleNamespace(FINGERPRINT='old')")
    assert done.stdout.strip() == "False"
    assert "out of date" in done.stderr


def test_an_edit_changes_the_fingerprint_and_line_endings_do_not(tmp_path, monkeypatch):
    monkeypatch.setattr(fingerprint, "KERNEL_FOLDER", tmp_path)
    found = []
    for source in b"a = 1\n", b"a = 1\r\n", b"a = 2\n":
        (tmp_path / "search.py").write_bytes(source)
        found.append(fingerprint.source_fingerprint())
    assert found[0] == found[1] != found[2]


@pytest.mark.skipif(not COMPILED, reason="there is only the plain kernel")
def test_importing_the_binary_loses_no_references():
    """See `game.ai.tables`."""
    run_python(
        "import game.ai.tables, game.ai.plan, gc; gc.disable(); before = sys.getrefcount(None)\n"
        "import _scopa_kernel; assert sys.getrefcount(None) >= before"
    )


@pytest.mark.parametrize("rule_set", EVERY_GAME)
def test_every_game_has_a_policy_that_wants_what_its_rules_reward(rule_set):
    for seating in rule_set.seatings:
        policy = profile_for(rule_set.rules, seating).policy
        assert len(policy) == terms.PHASES * terms.TERMS
        assert (policy[terms.SWEEP] < 0) == rule_set.rules.lowest_wins


def test_a_network_is_used_only_where_the_scoring_is_the_one_it_learnt():
    scopa = rules_of("scopa")
    assert profile_for(scopa, TEAMS).network
    assert profile_for(replace(scopa, id="mine", target=16, clockwise=True), TWO).network
    assert not profile_for(rules_of("scopa", napola=True), TWO).network
    assert not profile_for(rules_of("scopa", ace="sweeps"), TWO).network
