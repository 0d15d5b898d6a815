"""Scopone's network, which judges a guessed world between two tricks."""

import statistics
from dataclasses import replace

import pytest

from game.ai.kernel.entry import load_view
from game.ai.kernel.network import FACTS, TRICK_INPUTS
from game.ai.kernel.parameters import Parameters
from game.ai.kernel.search import Search
from game.ai.kernel.tricks import note_trick_facts
from game.ai.thinking import master_plan, moves_in_order, think
from tests.ai.rounds import TEAMS, random_round, view_of
from tests.engine.positions import rules_of


def values(view, **fields):
    plan = replace(master_plan(view), worlds=32, work_limit=1e6, shortlist=0, cut=0.0, **fields)
    return think(view, moves_in_order(view), plan, 1).values


def test_the_facts_fill_the_inputs():
    view = view_of(random_round(rules_of("scopone"), TEAMS, 1, dealer=3)[0])
    search = Search(Parameters(view.board.rules, TEAMS), 0, 0)
    load_view(search, view, 0)
    note_trick_facts(search.forecast, search.root)
    assert (search.forecast.known, search.forecast.next_input) == (FACTS, TRICK_INPUTS)


@pytest.mark.parametrize("name", ["scopone", "scopone-scientifico"])
def test_it_foresees_what_playing_out_finds(name):
    views = [view_of(random_round(rules_of(name), TEAMS, seed)[8 + seed]) for seed in range(10)]
    foreseen = [value for view in views for value in values(view)]
    played = [value for view in views for value in values(view, horizon=0)]
    assert foreseen != played
    assert statistics.correlation(foreseen, played) > 0.9


def test_other_scoring_is_played_to_the_last_card():
    view = view_of(random_round(rules_of("scopone", re_bello=True), TEAMS, 1)[12])
    assert values(view) == values(view, horizon=0)
