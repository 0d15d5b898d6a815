"""What the coach and the rules say to someone who is not shown figures."""

from itertools import islice

import pytest

from game.coach.hints import advise
from game.controller.puzzles.ideas import IDEAS
from game.i18n.advice import brief, explain, recommend
from game.i18n.card_names import CardNames
from game.i18n.figures import either, follow_figures, has_figures
from game.i18n.language import LANGUAGES, _, set_language
from game.rulesets.catalogue import catalogue
from tests.coach.games import states_of
from tests.i18n.figures import figures_in
from tests.i18n.sentences import every_sentence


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


def test_looking_for_figures_leaves_the_wording_as_it_was():
    follow_figures(lambda: False)
    assert has_figures(lambda: either("0.9", "a lot"))
    assert not has_figures(lambda: "a lot")
    assert either("0.9", "a lot") == "a lot"
