"""Keepsakes, head-to-head records, and what the end of a match says that it earned."""

import shutil
from dataclasses import replace
from datetime import timedelta
from functools import cache
from itertools import count

import pytest

from game.controller.album.contents import read_album
from game.controller.album.records import HeadToHead
from game.controller.ending.rewards import new_keepsakes, tour_keepsakes
from game.controller.services import Services
from game.engine.cards import PACK, Suit, parse_cards
from game.engine.scoring import score_piles
from game.engine.seating import Seating
from game.model.home import Home
from game.model.keepsakes import Deed
from game.model.milestones import MilestoneKind
from game.model.people import Person
from game.model.saved import GUEST, Player
from game.model.tour import tables
from game.rulesets.catalogue import catalogue
from game.storage.files.documents import DocumentStore
from game.storage.matches.archive import Archive
from game.storage.matches.deeds import deeds_of
from game.storage.people.earned import Earned, file_name_of
from game.storage.people.store import PeopleStore
from tests.storage.samples import NOON, advanced, finished, new_match
from tests.tour.travelling import finished_match

LEA, MAX = Player("Léa", person="1ea" * 5 + "0"), Player("Max", person="3a" * 8)
CIRO, PACO = Player(level="casual", face="ciro"), Player(level="expert", face="paco")
_serial = count(1)


@pytest.fixture
def home(tmp_path):
    home = Home.at(tmp_path)
    people = PeopleStore(home, DocumentStore(home.damaged))
    people.write(Person(LEA.person, LEA.name, is_first=True))
    people.write(Person(MAX.person, MAX.name, order=1))
    return home


@cache
def won_by(side, rules, seating):
    matches = (advanced(new_match(seed, rules, seating), 10_000) for seed in count())
    return next(each for each in matches if each.match.winners == (side,))


def archived(home, *players, winner=0, rules="scopa", teams=0, occasion=""):
    number, saved = next(_serial), won_by(winner, rules, Seating(len(players), teams))
    saved = replace(
        saved,
        id=f"{number:032x}",
        thinker_seed=number,
        players=players,
        occasion=occasion,
        updated=NOON + timedelta(days=number),
    )
    Archive(home).add(saved)
    return saved


def album_of(home, player):
    services = Services(home)
    return read_album(services.histories.of(services.household.find(player.person)))


def reckoned(home, saved):
    return finished_match(Services(home), saved)


def kept(home, person=LEA):
    return {file_name_of(each).removeprefix("keepsake-") for each in album_of(home, person).kept}


def scored(rules_id, *rounds, head_start=()):
    """A decided match whose rounds each gave side 0 these cards and sweeps, and side 1 the rest."""
    match = won_by(0, "scopa", Seating(2)).match
    rules = replace(catalogue()[rules_id].rules, target=1)
    results = tuple(
        score_piles(rules, (tuple(pile), tuple(c for c in PACK if c not in pile)), sweeps)
        for pile, sweeps in rounds
    )
    record = replace(match.record, rules=rules, head_start=head_start)
    return replace(match, record=record, results=results)


@pytest.mark.parametrize(
    "rules", [k for k, v in catalogue().items() if v.rules.coins_point and not v.rules.lowest_wins]
)
def test_hauls_are_seen_under_every_way_of_scoring(rules):
    def deeds(pile, sweeps=(0, 9)):
        return set(deeds_of(scored(rules, (pile, sweeps)), 0)) - {Deed.CLOSE_WIN}

    coins = [card for card in PACK if card.suit is Suit.COINS]
    assert deeds(parse_cards("7C 7S 7B")) == set()
    assert deeds(parse_cards("7D 7C 7S")) == {Deed.SEVEN_OF_COINS}
    assert deeds(parse_cards("7D 7C 7S 7B")) == {Deed.SEVEN_OF_COINS, Deed.ALL_SEVENS}
    assert deeds(coins[:-1]) == {Deed.SEVEN_OF_COINS}
    assert deeds(coins) == {Deed.SEVEN_OF_COINS, Deed.ALL_COINS}
    assert deeds((), (2, 0)) == {Deed.SWEEP}
    assert deeds((), (3, 0)) == {Deed.SWEEP, Deed.THREE_SWEEPS}
    assert Deed.CLEAN_ROUND in deeds(PACK, (0, 0)) - deeds(PACK, (0, 1))


def test_sweeps_sevens_and_coins_are_no_deeds_where_they_score_nothing():
    assert deeds_of(scored("scopa-frac", (PACK, (3, 0))), 0) == (Deed.CLEAN_ROUND,)


def test_a_haul_is_no_deed_where_the_lowest_total_wins():
    assert deeds_of(scored("scopa-a-perdere", (PACK, (3, 0))), 0) == ()


@pytest.mark.parametrize(
    ("behind", "sweeps", "expected"),
    [
        (3, 0, {Deed.CLOSE_WIN}),
        (4, 1, {Deed.CLOSE_WIN, Deed.COMEBACK}),
        (3, 1, set()),
        (5, 0, set()),
    ],
)
def test_a_comeback_and_a_close_win(behind, sweeps, expected):
    match = scored("scopa-italiana", (PACK, (sweeps, 0)), head_start=(0, behind))
    assert {Deed.CLOSE_WIN, Deed.COMEBACK}.intersection(deeds_of(match, 0)) == expected


@pytest.mark.parametrize(
    ("earned", "players", "details", "instead"),
    [
        ("first-win", (LEA, CIRO), {}, {"winner": 1}),
        ("beaten-ciro", (LEA, CIRO), {}, {"winner": 1}),
        ("beat-expert", (LEA, PACO), {}, {"winner": 1}),
        ("beat-master", (LEA, replace(PACO, level="master")), {}, {"winner": 1}),
        ("partners", (LEA, CIRO, PACO, MAX), {"teams": 2}, {}),
        ("escoba", (LEA, CIRO), {"rules": "escoba"}, {}),
        ("long-hand", (LEA, CIRO, PACO, MAX), {"rules": "scopone", "teams": 2}, {"teams": 2}),
        ("daily", (LEA, CIRO), {"occasion": "day:2026-05-01", "winner": 1}, {}),
    ],
)
def test_a_keepsake_waits_for_its_match(home, earned, players, details, instead):
    archived(home, *players, **instead)
    assert earned not in kept(home)
    archived(home, *players, **details)
    assert earned in kept(home)


def test_a_partner_is_not_beaten(home):
    archived(home, LEA, CIRO, PACO, CIRO, teams=2)
    assert kept(home) & {"beaten-ciro", "beaten-paco", "beat-expert", "family"} == {"beaten-ciro"}


def test_a_full_table_and_five_games(home):
    for rules in ("scopa", "scopa", "escoba", "chkobba", "cirulla"):
        archived(home, LEA, CIRO, rules=rules)
    assert not kept(home) & {"five-games", "full-table"}
    archived(home, LEA, *[CIRO] * 5, rules="scopa-italiana", teams=2)
    assert kept(home) >= {"five-games", "full-table"}


def test_keepsakes_outlive_the_archive_and_come_back_from_it(home):
    archived(home, LEA, CIRO)
    before = kept(home)
    shutil.rmtree(home.folder_of(LEA.person))
    Services(home).histories.catch_up()  # which finds her again
    assert kept(home) == before
    shutil.rmtree(home.archive)
    assert kept(home) == before >= {"first-match", "first-win"}


def test_the_end_of_a_match_tells_each_person_what_is_new_to_them(home):
    archived(home, LEA, CIRO, winner=1)
    saved = archived(home, LEA, MAX, Player(person=GUEST))
    prizes = new_keepsakes(reckoned(home, saved)).prizes
    earners = {each.subject: [person.name for person in each.people] for each in prizes}
    assert earners["first-match"] == ["Max"]
    assert earners["first-win"] == ["Léa"]
    assert earners["family"] == ["Léa", "Max"]
    assert new_keepsakes(reckoned(home, saved)).prizes == ()


def test_the_last_table_earns_the_whole_tour_once(home):
    *earlier, last = tables().values()
    Earned(home, [LEA.person]).keep(MilestoneKind.TABLE_WON.of(each.id) for each in earlier)
    assert "whole-tour" not in kept(home)
    details = {"rules": last.rules_id, "teams": last.teams, "occasion": last.occasion}
    saved = archived(home, LEA, *last.computers, **details)
    assert [each.subject for each in tour_keepsakes(reckoned(home, saved)).prizes] == ["whole-tour"]
    assert tour_keepsakes(reckoned(home, saved)).prizes == ()
    assert "whole-tour" in kept(home)


def test_each_pair_has_a_record_as_rivals_and_as_partners(home):
    archived(home, LEA, MAX)
    archived(home, MAX, LEA, winner=1)
    archived(home, LEA, MAX, winner=1)
    archived(home, LEA, MAX, CIRO, winner=2)
    archived(home, LEA, CIRO, MAX, Player(person=GUEST), teams=2)
    archived(home, LEA, CIRO, MAX, PACO, teams=2, winner=1)
    hers, his = (album_of(home, each).records for each in (LEA, MAX))
    assert hers.people == {MAX.person: HeadToHead(4, 2, 1, together=2, won_together=1)}
    assert his.people == {LEA.person: HeadToHead(4, 1, 2, together=2, won_together=1)}
    assert hers.characters == {"ciro": HeadToHead(3, 1, 2), "paco": HeadToHead(1, 0, 1)}


def test_a_computer_without_a_character_counts_as_the_one_shown_in_its_seat(home):
    archived(home, Player(), Player(level="casual"))
    assert album_of(home, LEA).records.characters == {"ciro": HeadToHead(1, 1, 0)}


def test_a_draw_earns_nothing_that_needs_a_win(home):
    drawn = next(each for each in map(finished, count()) if each.match.winners == (0, 1))
    Archive(home).add(replace(drawn, players=(LEA, PACO, CIRO, PACO)))
    assert kept(home) & {"first-match", "first-win", "beat-expert", "beaten-paco"} == {
        "first-match"
    }
