"""A keepsake is for a person's own move, and the result shows the best two."""

from dataclasses import replace
from functools import cache
from itertools import count

import pytest

from game.controller.ending.prizes import Picture, Prize, best_of
from game.controller.ending.rewards import new_keepsakes
from game.controller.phrases import phrase
from game.engine.cards import SEVEN_OF_COINS
from game.engine.events import OpeningTaken, Played, RoundEnded
from game.engine.replay import round_states
from game.engine.rules import Leftovers
from game.engine.seating import Seating
from game.model.keepsakes import Deed
from game.model.people import Person
from game.storage.matches.archive import Archive
from game.storage.matches.deeds import deeds_of, taken_by
from tests.controller.test_album import CIRO, LEA, MAX, PACO, home, kept, reckoned
from tests.storage.samples import advanced, new_match

__all__ = ["home"]

TEAMS = Seating(4, 2)
OF_A_MOVE = {"first-sweep", "settebello"}


def one_round(seed, rules="scopa", **house):
    saved = advanced(new_match(seed, rules, TEAMS, **house), 36)
    return saved, [s.event for _, steps in round_states(saved.match.record, 0) for s in steps]


@cache
def seat_two_does_it_all():
    def is_so(events):
        plays = [each for each in events if isinstance(each, Played)]
        sweepers = {each.seat for each in plays if each.sweep}
        seven = [e.seat for e in plays if SEVEN_OF_COINS in e.move.take]
        return sweepers & {0, 2} == {2} and seven == [2]

    found = next(saved for saved, events in map(one_round, count()) if is_so(events))
    return replace(found, players=(LEA, CIRO, MAX, PACO))


@pytest.mark.parametrize(
    ("rules", "house"),
    [("scopa", {}), ("scopa", {"leftovers": Leftovers.DEALER}), ("escoba-espanola", {})],
)
def test_each_card_and_sweep_goes_to_the_seat_that_took_it(rules, house):
    openings = 0
    for seed in range(60):
        saved, events = one_round(seed, rules, **house)
        match, taken, swept = saved.match, [set() for _ in range(4)], set()
        dealer = last = match.state.board.dealer
        for event in events:
            match event:
                case OpeningTaken():
                    taken[dealer] |= set(event.cards)
                    swept.add(dealer)
                    openings += 1
                case Played(last_mover, move, sweep) if move.take:
                    taken[last := last_mover] |= {move.card, *move.take}
                    swept |= {last} if sweep else set()
                case RoundEnded(leftovers):
                    taken[dealer if event.to_dealer else last] |= set(leftovers)
        assert [taken_by(match.record, 0, seat) for seat in range(4)] == taken
        assert {s for s in range(4) if Deed.SWEEP in deeds_of(match, s % 2, s)} == swept
    assert bool(openings) == (rules != "scopa")


def test_partners_each_earn_their_own(home):
    Archive(home).add(saved := seat_two_does_it_all())
    earners = {
        e.subject: [p.name for p in e.people] for e in new_keepsakes(reckoned(home, saved)).prizes
    }
    assert (earners["first-sweep"], earners["first-match"]) == (["Max"], ["Léa", "Max"])
    assert (kept(home, LEA) & OF_A_MOVE, kept(home, MAX) & OF_A_MOVE) == (set(), OF_A_MOVE)


def test_what_a_partner_earned_under_an_older_release_stays(home):
    Archive(home).add(replace(seat_two_does_it_all(), own_merit=False))
    assert kept(home, LEA) >= OF_A_MOVE


def test_a_later_match_that_differs_only_in_who_moved_is_not_taken_for_the_same_kind(home):
    first = seat_two_does_it_all()
    Archive(home).add(first)
    assert not kept(home, LEA) & OF_A_MOVE
    later = first.updated.replace(year=2027)
    Archive(home).add(replace(first, id="f" * 32, thinker_seed=1, updated=later, own_merit=False))
    assert kept(home, LEA) >= OF_A_MOVE


def prize(subject, *people, picture=Picture.KEEPSAKE):
    return Prize(picture, subject, phrase(subject), tuple(Person(each, each) for each in people))


def subjects(*prizes):
    return [[each.subject for each in group] for group in best_of(prizes)]


def test_the_best_two_are_shown_and_the_stars_count_as_one():
    won = [*map(prize, ("first-match", "first-win", "settebello", "four-sevens"))]
    stars = [prize(each, picture=Picture.STAR) for each in ("won", "well")]
    assert subjects(*won) == [["first-win"], ["four-sevens"]]
    assert subjects(*won, *stars) == [["won", "well"], ["first-win"]]
    assert subjects(*won, *stars, prize("garden", picture=Picture.POSTCARD))[1] == ["garden"]


def test_in_a_shared_match_the_loser_is_shown_theirs_too():
    prizes = prize("first-match", "a", "b"), prize("first-win", "a"), prize("all-coins", "a")
    assert subjects(*prizes) == [["first-win"], ["first-match"]]
