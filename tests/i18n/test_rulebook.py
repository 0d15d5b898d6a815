import random

import pytest

from game.engine.cards import PACK
from game.engine.moves import Move, check_move
from game.engine.scoring import score_piles
from game.i18n.card_names import CardNames
from game.i18n.language import LANGUAGES, set_language
from game.i18n.rulebook import rulebook, scored_categories
from game.rulesets.catalogue import catalogue
from game.rulesets.house import SWITCHES, with_house_rules

EVERY_RULE_SET = pytest.mark.parametrize("rule_set", catalogue().values(), ids=catalogue())


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


def paragraphs(rules, seating, names=None):
    return [
        p for chapter in rulebook(rules, seating, names or CardNames()).values() for p in chapter
    ]


def random_rules(rule_set, chance):
    return with_house_rules(rule_set.rules, {s.key: chance.choice(s.values) for s in SWITCHES})


@EVERY_RULE_SET
def test_every_switch_changes_what_the_rules_say(rule_set):
    base, seating = rule_set.rules, rule_set.seatings[0]
    for switch in SWITCHES:
        if switch.applies(base):
            values = switch.values[:3]
            books = [paragraphs(with_house_rules(base, {switch.key: v}), seating) for v in values]
            assert len({tuple(book) for book in books}) == len(values), switch.key


@EVERY_RULE_SET
def test_every_example_is_legal_and_every_point_is_explained(rule_set):
    chance = random.Random(rule_set.id)
    for _ in range(15):
        rules, seating = random_rules(rule_set, chance), chance.choice(rule_set.seatings)
        examples = [each for p in paragraphs(rules, seating) for each in p.examples]
        assert examples
        for each in examples:
            check_move(rules, (each.card,), each.table, Move(each.card, each.take))
        pack, cut = chance.sample(PACK, 40), chance.choice([1, 5, 20])
        lines = score_piles(rules, (tuple(pack[:cut]), tuple(pack[cut:])), (1, 0)).lines
        assert {line.category for line in lines} <= set(scored_categories(rules))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_are_whole_in_every_language(language):
    set_language(language)
    chance = random.Random(language)
    for rule_set in catalogue().values():
        book = paragraphs(random_rules(rule_set, chance), rule_set.seatings[0], CardNames("clubs"))
        assert all(p.text and "{" not in p.text + p.title for p in book)


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("fr", "l’as d’épées, le cavalier de deniers et le 7 de bâtons"),
        ("it", "l’asso di spade, il cavallo di denari e il 7 di bastoni"),
        ("es", "el as de espadas, el caballo de oros y el 7 de bastos"),
    ],
)
def test_card_names_carry_their_articles_and_elisions(language, names):
    set_language(language)
    assert CardNames().cards([PACK[20], PACK[8], PACK[36]]) == names
