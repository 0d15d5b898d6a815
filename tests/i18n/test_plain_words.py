"""What the coach and the rules say to someone who is not shown figures."""

from dataclasses import replace
from itertools import islice

import pytest

from game.coach.advice import Motive, Reason
from game.coach.hints import advise
from game.controller.puzzles.ideas import IDEAS
from game.i18n.advice import brief, explain, recommend
from game.i18n.card_names import CardNames
from game.i18n.figures import either, follow_figures, has_figures
from game.i18n.language import LANGUAGES, _, set_language
from game.i18n.reason_words import clause_of, with_the_same_risk
from game.rulesets.catalogue import catalogue
from tests.coach.games import states_of
from tests.engine.positions import move
from tests.i18n.figures import figures_in
from tests.i18n.sentences import every_sentence

BARE = dict.fromkeys(("verdict", "risk", "exposure", "concession")) | {"alternatives": ()}


@pytest.fixture(autouse=True)
def as_before():
    yield
    follow_figures()
    set_language("en")


@pytest.fixture(scope="module")
def advice():
    found = []
    for game in ("scopa", "escoba", "scopone"):
        rule_set = catalogue()[game]
        for state in islice(states_of(rule_set.rules, rule_set.seatings[0], 4), 2, 34, 5):
            found += advise(state.view(state.board.to_move), 1)
    return found


def sentences(advice):
    rule_set, names = catalogue()["scopa"], CardNames()
    yield from (tell(each, names) for each in advice for tell in (recommend, brief, explain))
    yield from (_(text) for idea in IDEAS.values() for text in idea)
    yield from every_sentence(rule_set, names)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_has_a_figure_until_they_are_asked_for(advice, language):
    set_language(language)
    assert len(list(filter(figures_in, sentences(advice)))) > 30
    follow_figures(lambda: False)
    assert list(filter(figures_in, sentences(advice))) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plain_hint_has_one_reason_and_names_a_level_move_once(advice, language):
    own, level, worse = map(move, ("3C", "7C", "9B"))
    reasons = Reason(Motive.ELEVEN, total=12, rival=worse), Reason(Motive.NOBODY_PAIRS, rival=worse)
    best = replace(advice[0], move=own, reasons=reasons, **BARE, level=(level,), win=0.5)
    risk = Reason(Motive.UNSEEN_CAN_SWEEP, count=2, move=level, is_shared=True)
    risky = replace(best, verdict=Reason(Motive.LEVEL, moves=(level,)), risk=risk)
    set_language(language)
    names = CardNames()
    follow_figures(lambda: False)
    assert names.rank(worse.card) not in recommend(best, names)
    assert ";" not in recommend(best, names)
    for told in (recommend(risky, names), explain(risky, names)):
        assert told.count("7") == 1 and "(" not in told
        assert clause_of(risk, names) in told and told.endswith(with_the_same_risk("", names) + ".")


def test_looking_for_figures_leaves_the_wording_as_it_was():
    follow_figures(lambda: False)
    assert has_figures(lambda: either("0.9", "a lot"))
    assert not has_figures(lambda: "a lot")
    assert either("0.9", "a lot") == "a lot"
