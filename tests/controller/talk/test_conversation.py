"""How much is said, and when."""

from collections import Counter
from dataclasses import replace

import pytest

from game.ai.baselines import greedy_move
from game.controller.activities.controls import Command
from game.controller.activities.signals import PlayMatch, React, Result, ShowCount
from game.controller.activities.swap import SwappedSeats
from game.controller.matches.library import Library
from game.engine.cards import PACK, parse_cards, without
from game.engine.match import start_match
from game.model.home import Home
from game.model.talk import Occasion
from tests.controller.activities.onlooker import COMPUTER, PERSON, Onlooker, settings
from tests.controller.talk.listening import gaps_between_repeats, season, sit, start

STARTS = {Occasion.GREETING, Occasion.REMATCH, Occasion.OPENING}
ENDS = {Occasion.WIN, Occasion.LOSS, Occasion.DRAW, Occasion.CLOSE, Occasion.FAREWELL}


@pytest.fixture
def home(tmp_path):
    return Home.at(tmp_path)


@pytest.fixture
def library(home):
    return Library(home, seed=5)


def test_one_opponent_never_runs_dry_or_repeats_within_ten_matches(home):
    tables = season(home, 22)
    assert all(each.occasions[0] in STARTS and each.occasions[-1] in ENDS for each in tables)
    assert min(gaps_between_repeats(tables)) == 10


@pytest.mark.parametrize(
    ("rules", "players", "teams"),
    [
        ("escoba", (PERSON, *[COMPUTER] * 5), 2),
        ("cirulla", (PERSON, COMPUTER, PERSON, COMPUTER), 2),
        ("escoba", (COMPUTER,) * 3, 0),
    ],
)
def test_two_lines_a_round_at_most_and_only_from_characters(library, rules, players, teams):
    table = sit(library, start(library, rules, players, teams)).finish()
    said = library.recent_lines.lately()
    assert len(said) == len(table.remarks)
    assert max(Counter(each.round for each in said if each.part == "play").values()) <= 2
    seats = {each.seat for each in table.remarks}.union(*(each.moods for each in table.reactions))
    assert seats == {seat for seat, player in enumerate(players) if player.level}


def test_rarely_says_far_less_and_never_keeps_the_looks(tmp_path):
    often, rarely, never = (
        season(Home.at(tmp_path / talk), 8, talk=talk) for talk in ("often", "rarely", "never")
    )
    lines = [sum(len(each.remarks) for each in tables) for tables in (often, rarely, never)]
    assert lines[0] > 2 * lines[1] > lines[2] == 0
    assert [[each.moods for each in table.reactions] for table in never] == [
        [each.moods for each in table.reactions if each.moods] for table in often
    ]


def test_people_alone_get_no_reaction_and_no_file(library, home):
    assert sit(library, start(library, players=(PERSON, PERSON))).finish().reactions == []
    assert not home.heard.exists()


def test_continue_does_not_greet_even_before_the_first_card(library, home):
    first = sit(library, start(library))
    first.activity.close()
    assert first.occasions == [Occasion.GREETING]
    later = Library(home)
    assert sit(later, later.unfinished()[0].read()).reactions == []


def test_a_match_under_way_is_not_greeted_though_nothing_is_remembered(library, home):
    table = sit(library, start(library))
    table.play_to_move(2)
    table.activity.close()
    for copy in home.root.glob("heard.*"):
        copy.unlink()
    later = Library(home)
    assert (
        not later.recent_lines.knows(table.activity.saved.origin)
        and not later.recent_lines.lately()
    )
    assert sit(later, later.unfinished()[0].read()).reactions == []


def test_a_rematch_is_greeted_as_one_even_after_a_draw(library):
    tables = (sit(library, start(library), talk="never").finish() for _ in range(60))
    drawn = next(each for each in tables if len(each.activity.saved.match.winners) > 1)
    drawn.dialog.rematch()
    assert sit(library, drawn.of(PlayMatch)[0].saved).occasions == [Occasion.REMATCH]


def test_the_count_and_the_result_are_answered_once(library):
    table = sit(library, start(library))
    count = table.play_to(ShowCount)
    before = len(table.of(React))
    count.counted()
    table.close_dialog()
    table.play_to(ShowCount).counted()
    assert len(table.of(React)) == before + 1
    table.play_to(Result)
    remarks = table.remarks
    count.go_on.act()
    assert table.remarks == remarks


def test_playing_a_sweep_again_after_undo_earns_no_second_line(tmp_path):
    top, earned = parse_cards("10C 9C 9S 8C 8S 8B 1S 2S 3S 4S"), []
    for seed in range(6):
        library = Library(Home.at(tmp_path / str(seed)), seed)
        saved = start(library)
        record = saved.match.record
        match, _ = start_match(record.rules, record.seating, 1, deck=top + without(PACK, top))
        table = sit(library, replace(saved, match=match), undo=True, warnings=False)
        for _ in range(3):
            table.settle()
            table.activity.play(greedy_move(table.activity.turn))
            table.settle()
            table.use(Command.UNDO)
        earned.append(table.occasions.count(Occasion.SWEPT))
    assert max(earned) == 1


def test_the_lowest_wins_game_has_no_cheer_for_a_capture(home):
    tables = season(home, 2, "scopa-a-perdere")
    occasions = {each for table in tables for each in table.occasions}
    assert Occasion.UNWANTED in occasions
    assert not occasions & {Occasion.SWEEP, Occasion.SWEPT, Occasion.SEVEN_WON, Occasion.SEVEN_LOST}


def test_swapped_seats_get_looks_and_no_words(library):
    saved = sit(library, start(library)).finish().activity.saved
    table = Onlooker(SwappedSeats(saved, 0, 0, settings()))
    table.play_to(ShowCount).counted()
    updates = [each for signal in table.heard for each in getattr(signal, "updates", [])]
    reactions = [each.reaction for each in (*updates, *table.of(React)) if each.reaction]
    assert reactions
    assert not any(each.remark for each in reactions)
