"""Who sat in the seats that older releases stored without a lasting id."""

from game.model.old_seats import MatchSeats, derived_id, person_named
from game.model.other_computers import nameless_sitters, strangers
from game.model.ownership import FIRST, Ownership
from game.model.people import Person
from game.model.saved import Player

LEA, MARC = Person("1" * 16, "Léa", is_first=True), Person("2" * 16, "Marc")


def test_a_name_leads_to_whoever_has_it_now():
    assert person_named(Player("MARC"), [LEA, MARC]) == MARC
    assert person_named(Player("Tom"), [LEA, MARC]) is None


def test_a_stranger_s_id_comes_from_their_first_match_and_not_from_a_name_alone():
    matches = [MatchSeats(origin, [Player("Marc", person=FIRST)]) for origin in ("one", "two")]
    (found,) = strangers([LEA], matches, Ownership())
    assert (found.name, found.id) == ("Marc", derived_id("one", "marc"))


def test_a_finished_match_that_is_not_listed_here_is_the_other_computer_s():
    matches = [*(MatchSeats(each, []) for each in ("here", "there")), MatchSeats("open", [], False)]
    sitters = nameless_sitters(LEA, {"there": MARC}, matches, listed={"here"})
    assert sitters == {"here": LEA, "there": MARC}
