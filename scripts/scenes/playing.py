"""Matches, their counts and their reviews."""

from dataclasses import replace
from datetime import date, timedelta

from game.engine.cards import PACK, without
from game.model.saved import Player, SavedMatch
from game.ui.harness.pilot import Pilot
from game.ui.scenes.play.result import ResultDialog
from game.ui.table.overlay.hand_over import HandOverDialog
from scripts.scenes.driving import Tour, careless, greedy, match_in_play, play_to, play_to_sheet
from scripts.scenes.laying import start


def one_match(pilot: Pilot) -> Tour:
    start(pilot, "scopa")
    play_to(pilot, 16)
    assert pilot.turn
    pilot.hover(pilot.spot_of(greedy(pilot.turn).card))
    pilot.wait_for_input()
    yield "table-teams"
    pilot.click("hint")
    pilot.wait_for_input()
    yield "hint"
    pilot.click("why")
    pilot.wait_for_input()
    yield "hint-why"
    pilot.click("answer:0")
    pilot.click("cards")
    pilot.pass_time(1)
    yield "card-memory"
    pilot.click("reading")
    pilot.wait_for_input()
    yield "card-reading"
    pilot.click("close", "menu")
    yield "pause"
    pilot.click("save-as")
    yield "save-as"
    pilot.click("cancel", "more")
    yield "pause-more"
    pilot.click("back", "start-again")
    yield "start-again"
    pilot.click("answer:0")
    play_to_sheet(pilot)
    yield "round-score"
    pilot.play_on(greedy, lambda: isinstance(pilot.scene, ResultDialog))
    pilot.loop.frame(1.4)
    yield "result"
    start(pilot, "scopa-italiana", 2)
    play_to(pilot, 20, careless)  # so that the review has a mistake to show
    yield "table-two"
    play_to_sheet(pilot)
    pilot.click("other:0")
    pilot.wait_for_input()
    yield "board"
    pilot.click("tab:figures")
    yield "board-figures"
    pilot.click("tab:words", "learn")
    pilot.wait_for_input()
    yield "board-options"
    pilot.click("why")
    pilot.wait_for_input()
    yield "board-why"
    pilot.click("answer:0")
    pilot.click("option:0", "hands")
    pilot.wait_for_input()
    yield "board-what-if"
    pilot.click("tab:words", "try")
    yield "try-again"
    pilot.click("answer")
    pilot.wait_for_input()
    pilot.pass_time(1)
    yield "try-again-answer"
    pilot.click("back", "swap")
    pilot.wait_for_input()
    yield "swapped-seats"


def other_tables(pilot: Pilot) -> Tour:
    start(pilot, "escoba", 6, options=["teams:0"])
    pilot.loop.frame(1.9)
    yield "dealing"
    play_to(pilot, 18)
    table = match_in_play(pilot)
    match = table.session.match
    # Play cannot be steered to twenty cards, so this table is laid out by hand.
    crowd = without(PACK[::2] + PACK[1::2], match.state.hands[0])[:20]
    crowded = replace(match.state, board=replace(match.state.board, table=crowd))
    table.session.saved = replace(table.session.saved, match=replace(match, state=crowded))
    table.jump()
    pilot.wait_for_input()
    assert pilot.turn
    move = min(pilot.turn.selection.view.legal_moves(), key=lambda m: (m.card, -len(m.take)))
    pilot.loop.frame(0.3)
    for card in (move.card, move.take[0]):
        pilot.click_at(pilot.spot_of(card))
    pilot.wait_for_input()
    yield "table-six-picking"
    pilot.app.routes.menu()
    pilot.click("continue")
    play_to_sheet(pilot)
    yield "round-score-six"
    pilot.click("line:cards", "others", "reading:under_ten:itself")
    yield "opened-line"
    pilot.click("reading:under_ten:itself", "close")
    for players, game in ((4, "scopone-scientifico"), (5, "chkobba"), (3, "cirulla")):
        start(pilot, game, players)
        play_to(pilot, 4 if players == 4 else 15)
        yield f"table-{game}"
    start(pilot, "scopa", 2, people=[1])
    pilot.wait_until(lambda: isinstance(pilot.scene, HandOverDialog))
    yield "hand-over"
    pilot.app.stack.top.back()
    yield "pause-shared"
    pilot.click("hands")
    yield "open-hands-question"
    pilot.click("answer:1")
    pilot.wait_for_input()
    yield "open-hands"


def today(pilot: Pilot) -> Tour:
    pilot.app.routes.menu()
    pilot.click("today")
    pilot.wait_for_input()
    yield "today"
    pilot.click("play")
    pilot.wait_for_input()
    yield "today-goal"
    pilot.play_on(greedy, lambda: isinstance(pilot.scene, ResultDialog))
    pilot.wait_for_input()
    yield "today-result"
    played = pilot.app.services.match_lists().finished(0, 1)[1][0].read()
    pilot.click("results")
    pilot.wait_for_input()
    yield "today-played"
    pilot.click("calendar")
    pilot.wait_for_input()
    yield "calendar"
    pilot.click(f"day:{date.today()}")
    yield "calendar-day"
    pilot.app.routes.menu()
    pilot.app.routes.review(_of_a_friend_yesterday(played))
    pilot.wait_for_input()
    yield "today-sealed"


def _of_a_friend_yesterday(saved: SavedMatch) -> SavedMatch:
    occasion = f"day:{date.today() - timedelta(days=1)}"
    return replace(saved, players=(Player("Léa"), *saved.players[1:]), occasion=occasion)
