from dataclasses import replace

import pytest

from game.engine.cards import PACK, SEVEN_OF_CUPS, parse_cards, without
from game.engine.scoring import Category, Line, RoundScore, score_piles
from game.engine.seating import Seating
from game.i18n.card_names import CardNames
from game.i18n.count_lines import CANNOT_COMPETE, leaders, pad_lines
from game.i18n.holding_words import how_cards_won
from game.i18n.line_rules import deciding_line, line_rule, line_verdict, unscored_bonuses
from game.i18n.narration import Cast
from game.i18n.rulebook import scored_categories
from game.i18n.score_words import category_name
from game.rulesets.catalogue import catalogue
from game.rulesets.house import Group, switches_for, with_house_rules
from tests.storage.samples import advanced, new_match

NINE_CARDS = "1B 2B 3B 4B 5B 8B 9B 10B 3S"
TWELVE_CARDS = "1B 2B 3B 4B 5B 7B 8B 9B 10B 3S 1D 2D"
TWENTY_CARDS = " ".join(map(str, PACK[::2]))


def scored(*others, game="escoba", **house):
    """The first side holds whatever the others do not."""
    rules = with_house_rules(catalogue()[game].rules, house)
    piles = [parse_cards(each) for each in others]
    piles.insert(0, without(PACK, sum(piles, ())))
    return rules, score_piles(rules, piles, [0] * len(piles))


def sheet(*others, **choices):
    rules, score = scored(*others, **choices)
    lines = pad_lines(rules, score, CardNames())
    written = [[entry.points for entry in line.entries] for line in lines if line.entries]
    assert tuple(map(sum, zip(*written, strict=True))) == score.points
    return {line.category: line for line in lines}


BONUSES = "under_ten all_coins all_sevens napola grande ponino declarations"


def every_variant():
    """Each game as it comes, and with each value of each switch that changes a line."""
    for rule_set in catalogue().values():
        yield rule_set.rules
        for switch in switches_for(rule_set.rules, {}):
            if switch.group in (Group.SCORING, Group.ACES):
                yield from (
                    with_house_rules(rule_set.rules, {switch.key: v}) for v in switch.values
                )


def every_score(rules):
    for others in ([NINE_CARDS], [TWELVE_CARDS], [TWENTY_CARDS], ["1D 9D 7C", "2D 9C 7S 1B"]):
        piles = [parse_cards(each) for each in others]
        yield score_piles(rules, [without(PACK, sum(piles, ())), *piles], [0] * (len(piles) + 1))


def test_a_line_that_nobody_scored_is_shown_only_if_it_is_an_ordinary_point():
    shown = set()
    for rules in set(every_variant()):
        ordinary = {each for each in scored_categories(rules) if each not in BONUSES.split()}
        for score in every_score(rules):
            won = {line.category for line in score.lines if any(line.points)}
            lines = {line.category for line in pad_lines(rules, score, CardNames())}
            assert lines == ordinary | won, rules
            shown |= lines
    assert shown == set(Category) - {Category.DECLARATIONS, Category.PONINO}  # these need play


def test_every_line_has_a_rule_and_a_verdict_and_every_missing_bonus_is_told():
    names = CardNames()
    for rules in set(every_variant()):
        for score in every_score(rules):
            lines, told = pad_lines(rules, score, names), set()
            cast = Cast(("A", "B", "C"), Seating(len(score.points)), None)
            for line in lines:
                decided = deciding_line(line.category, score)
                assert "point" in line_rule(line.category, rules, names)
                verdict = line_verdict(decided, rules, cast, names)
                assert ("Nobody scores" in verdict) is not any(decided.points)
                told |= {line.name, *dict(unscored_bonuses(line.category, rules, score, names))}
            assert told == {category_name(each, rules, names) for each in scored_categories(rules)}


@pytest.mark.parametrize(
    ("game", "line", "first", "second", "verdict"),
    [
        ("scopa", "primiera", "7D 7C 1S 1B", "5D 5C 7S 7B", "74 beats 72. A: 1 point."),
        ("scopa", "primiera", "7D 7C 7S", "8D 8C 8S 7B", "A: lacking batons. B: 1 point."),
        ("scopa", "coins", "1D 2D", "3D 4D", "It is a tie at 2. Nobody scores it this round."),
        ("chkobba", "barmila", "7D 6D", "7C 6C 6S", "sixes decide: 2 against 1. B: 1 point."),
        ("escoba-argentina", "setenta", "7D 7C 7S 10B", "6D 6C 6S 7B", "cups beats the 6 of coins"),
        ("escoba", "under_ten", TWELVE_CARDS, "1C 2C", "took 2 of the forty cards. A: 1 point."),
    ],
)
def test_the_verdict_gives_the_figures_that_decided(game, line, first, second, verdict):
    rules = catalogue()[game].rules
    score = score_piles(rules, (parse_cards(first), parse_cards(second)), (0, 0))
    cast = Cast(("A", "B"), Seating(2), None)
    assert verdict in line_verdict(deciding_line(Category(line), score), rules, cast, CardNames())


def test_a_line_says_which_bonus_includes_it():
    lines = sheet(NINE_CARDS)
    assert lines[Category.COINS].notes == ("Included in the 2 points for all ten coins.",)
    for category in (Category.SEVEN_OF_COINS, Category.SEVENS):
        assert lines[category].notes == ("Included in the 3 points for all four sevens.",)
    assert lines[Category.UNDER_TEN].notes == ("the others hold 9",)


def test_bonuses_that_add_up_include_nothing():
    lines = sheet(NINE_CARDS, bonuses="add")
    assert all(line.entries for line in lines.values())
    assert lines[Category.ALL_SEVENS].notes == ("added to the above",)


@pytest.mark.parametrize(
    ("others", "house", "reason"),
    [
        ([TWELVE_CARDS], {}, "the others took 12 cards"),
        ([NINE_CARDS, "1C 2C"], {}, "the others took 11 cards"),
        ([TWENTY_CARDS], {}, "that is a tie"),
        ([TWENTY_CARDS, ""], {"under_ten": "any-opponent"}, "that is a tie"),
        ([TWELVE_CARDS], {"under_ten": "any-opponent"}, "each of the other sides holds ten"),
        ([TWENTY_CARDS], {"under_ten": "itself"}, "every side holds ten"),
    ],
)
def test_under_ten_says_why_it_went_to_nobody(others, house, reason):
    rules, score = scored(*others, **house)
    told = dict(unscored_bonuses(Category.CARDS, rules, score, CardNames()))
    assert reason in told["Under ten"]


def test_other_games_have_none_of_escoba_s_lines():
    assert " ".join(sheet(NINE_CARDS, game="scopa")) == "coins 7D primiera sweeps"


def test_a_tie_and_a_missing_suit_are_explained():
    assert sheet(TWENTY_CARDS)[Category.CARDS].notes == ("a tie: no point",)
    primiera = sheet(NINE_CARDS, game="scopa")[Category.PRIMIERA]
    assert [entry.figure for entry in primiera.entries] == ["84", CANNOT_COMPETE]
    assert "lacks a suit" in primiera.notes[0]


def test_a_declared_wild_seven_is_marked():
    hands = (parse_cards("7C 4D 4S"), parse_cards("1D 2S 3B"))
    score = RoundScore((Line(Category.DECLARATIONS, (10, 3), hands, (1, 1)),))
    line = pad_lines(catalogue()["cirulla"].rules, score, CardNames(), wild=4)[-1]
    assert [entry.wild for entry in line.entries] == [(SEVEN_OF_CUPS, 4), None]
    assert line.notes == ("the 7 of cups is wild: 4",)


@pytest.mark.parametrize(
    ("game", "totals", "ahead"),
    [
        ("scopa-italiana", (3, 1, 2), (0,)),
        ("scopa-a-perdere", (3, 1, 2), (1,)),
        ("scopa-italiana", (3, 1, 3), (0, 2)),
        ("scopa-italiana", (2, 2, 2), ()),
    ],
)
def test_the_leader(game, totals, ahead):
    match = advanced(new_match(1, game, catalogue()[game].seatings[1]), 36).match
    score = RoundScore((Line(Category.SWEEPS, totals, ((),) * 3, totals),))
    assert leaders(replace(match, results=(score,))) == ahead


def test_a_game_has_only_its_own_lines():
    assert " ".join(sheet(NINE_CARDS, game="scopa-frac")) == "aces_and_courts"
    assert Category.ALL_SEVENS not in sheet(TWELVE_CARDS, game="escoba-primiera")
    sevens = sheet(NINE_CARDS, game="escoba-primiera")[Category.ALL_SEVENS]
    assert (sevens.entries[0].points, sevens.notes) == (1, ())


def test_the_cards_that_win_outright_are_noted_on_their_line():
    assert sheet(NINE_CARDS, game="cirulla")[Category.COINS].notes == ("all ten win the match",)
    lines = sheet("4D 5D", game="scopone-de-trente")
    assert lines[Category.TRENTE].notes == ("together they win the match",)
    assert not lines[Category.COINS].notes


@pytest.mark.parametrize(
    ("game", "loser", "told"),
    [
        ("cirulla", NINE_CARDS, "All ten coins win the match outright."),
        ("scopone-de-trente", "4D", "The ace, the 2 and the 3 of coins win the match outright."),
        ("scopa-frac", "1D 1C 1S 1B 8D 8C 8S 8B", "Level on points, so the King of coins decides."),
        ("scopa-frac", "10D", ""),
    ],
)
def test_the_result_says_when_cards_decided_it(game, loser, told):
    match, lost = advanced(new_match(1, game), 36).match, parse_cards(loser)
    score = score_piles(match.record.rules, (without(PACK, lost), lost), (0, 0))
    assert how_cards_won(replace(match, results=(score,)), CardNames()) == told
