"""The tutorial, the puzzles, a position and the tour."""

from game.model.milestones import MilestoneKind
from game.model.puzzles import PuzzleKind, book
from game.model.set_pieces import set_pieces
from game.model.tour import stops, tables
from game.ui.harness.pilot import FRAME, Pilot
from game.ui.scenes.play.result import ResultDialog
from game.ui.scenes.tour.set_piece_table import SetPieceResult
from game.ui.shell.dialogs import Question
from game.ui.table.motion.timeline import Flourish
from scripts.check_set_pieces import sure_moves
from scripts.scenes.driving import Tour, greedy
from scripts.scenes.laying import pick_game, start


def _read_on(pilot: Pilot) -> None:
    if pilot.scene.layer.find("next"):
        pilot.click("next")
    pilot.wait_for_input()


def _warm_ups(pilot: Pilot) -> Tour:
    pilot.click("tab:warm-ups")
    yield "learn-warm-ups"
    pilot.click("warm-up:scopa-primiera")
    pilot.wait_for_input()
    yield "warm-up"
    exercise = pilot.scene.activity.exercise  # type: ignore[attr-defined]
    pilot.play(exercise.other_captures[0])
    yield "warm-up-wrong"
    pilot.play(exercise.answer)
    pilot.wait_for_input()
    yield "warm-up-right"
    pilot.click("back")
    experience = pilot.app.preferences.current().experience
    pilot.app.preferences.change(experience="new")
    pilot.app.routes.today()
    pilot.wait_for_input()
    yield "today-warm-ups"
    pilot.app.preferences.change(experience=experience)
    pilot.app.routes.menu()


def tutorial(pilot: Pilot) -> Tour:
    yield "welcome"
    pilot.click("experience:new")
    yield "lesson-offer"
    pilot.click("skip")
    pilot.app.preferences.set_experience("knows")
    pilot.click("learn")
    yield "learn"
    pilot.click("chapter:scopa-coins")
    pilot.wait_until(lambda: pilot.scene.is_dialog)
    yield "lesson-suits"
    pilot.click("leave", "chapter:scopa-sweep")
    pilot.wait_for_input()
    yield "lesson-shown"
    pilot.click("next")
    stage = pilot.scene.stage  # type: ignore[attr-defined]
    pilot.wait_until(lambda: stage.moment is Flourish.SWEEP, FRAME * 4)
    pilot.loop.frame(0.45)
    yield "sweep"
    pilot.wait_for_input()
    pilot.click("next")
    pilot.wait_for_input()
    pilot.pass_time(1)
    yield "lesson-question"
    pilot.click("leave")
    for chapter in ("primiera", "partner"):
        pilot.click(f"chapter:scopa-{chapter}")
        lesson = pilot.scene.activity  # type: ignore[attr-defined]
        while not (lesson.step.counts and pilot.turn):
            pilot.play(lesson.due.move) if pilot.turn else _read_on(pilot)
        for _ in range(2):
            assert pilot.turn
            pilot.play(pilot.turn.selection.view.legal_moves()[0])
        yield f"lesson-{chapter}-help"
        assert pilot.turn and pilot.turn.suggestion
        pilot.play(pilot.turn.suggestion)
        while not pilot.scene.is_dialog:
            _read_on(pilot)
        yield f"lesson-{chapter}-point"
        pilot.click("go-on")
        yield f"lesson-{chapter}-end"
        pilot.click("leave")
    yield from _warm_ups(pilot)
    pilot.app.preferences.set_experience("new")
    for game in ("scopa", "escoba"):
        start(pilot, game, 2)
        yield f"how-to-win-{game}"
        pilot.click("play")
    pilot.app.preferences.set_experience("knows")
    pilot.app.routes.menu()


def puzzles(pilot: Pilot) -> Tour:
    pilot.app.routes.menu()
    pilot.app.routes.puzzles()
    yield "puzzles-book"
    pilot.click("tab:themes")
    yield "puzzles-themes"
    pilot.click("theme:spariglio")
    yield "theme-page"
    pilot.click("play")
    yield "puzzle"
    assert pilot.turn
    pilot.play(greedy(pilot.turn))
    pilot.wait_for_input()
    yield "puzzle-wrong"
    pilot.click("answer")
    pilot.wait_for_input()
    yield "puzzle-answer"
    reading, ending = (
        next(p for p in book() if p.kind is k) for k in (PuzzleKind.READING, PuzzleKind.ENDING)
    )
    pilot.app.routes.menu()
    pilot.app.routes.solve([reading, ending])
    pilot.wait_for_input()
    pilot.click("earlier")
    yield "puzzle-earlier-moves"
    pilot.click("answer")
    pilot.wait_for_input()
    yield "puzzle-read"
    pilot.click("next")
    pilot.wait_for_input()
    yield "puzzle-ending"
    while pilot.turn:
        pilot.play(greedy(pilot.turn))
        pilot.wait_for_input()
    yield "puzzle-ending-failed"


def position(pilot: Pilot) -> Tour:
    pilot.app.routes.menu()
    pilot.click("learn", "tab:analyse")
    yield "learn-real-cards"
    pilot.click("position", "game")
    pick_game(pilot, "scopa-italiana")
    pilot.click("seating:0")
    yield "position-game"
    pilot.click("done", "card:7D", "card:3C", "place:TABLE", "card:4S", "card:4B", "card:2D")
    pilot.click("card:2C", "card:6S")
    pilot.wait_for_input()
    yield "position-impossible"
    pilot.click("card:4B", "card:2C", "details", "deal:3")
    yield "position-details"
    pilot.click("done", "place:GONE", "card:7S")
    pilot.click("place:OUT", "card:10D")
    pilot.wait_for_input()
    yield "position"
    pilot.click("analyse")
    pilot.wait_for_input()
    yield "position-averaged"
    pilot.click("cards")
    pilot.wait_for_input()
    pilot.pass_time(1)
    yield "position-memory"
    pilot.click("close")
    pilot.app.stack.pop()
    pilot.wait_for_input()
    pilot.click("play")
    pilot.wait_for_input()
    yield "position-played-out"
    yield from _real_round(pilot)


def _real_round(pilot: Pilot) -> Tour:
    pilot.app.routes.menu()
    pilot.app.routes.saved_matches()
    pilot.click("tab:entered")
    yield "real-rounds-none"
    pilot.click("new", "game")
    pick_game(pilot, "scopa-italiana")
    pilot.click("seating:0", "done", "plus:0", "plus:1", "plus:1")
    yield "real-round-terms"
    pilot.click("done", "card:1S", "card:6B", "card:3C", "card:4D", "card:7D")
    yield "real-round-capture"
    pilot.click("capture:0", "card:10S", "card:5B", "card:7D")
    yield "real-round-refused"
    pilot.scene.round_editor.holder = 0  # type: ignore[attr-defined]
    pilot.click("card:2S", "previous")
    yield "real-round"
    pilot.click("review")
    pilot.wait_for_input()
    yield "real-round-board"
    pilot.click("next")
    pilot.wait_for_input()
    yield "real-round-unknown-hand"
    pilot.app.stack.pop()
    pilot.click("back")
    yield "real-rounds"


def _stars_at_stake(pilot: Pilot) -> Tour:
    app = pilot.app
    app.preferences.change(warnings=True)
    begun = app.services.person_tour().start(next(iter(tables().values())))
    app.routes.play_match(begun, app.routes.tour)
    pilot.wait_until(lambda: isinstance(pilot.scene, Question))
    yield "tour-warnings"
    app.preferences.change(warnings=False)
    pilot.click("answer:0", "hint")
    yield "tour-aid"
    pilot.click("answer:0")
    pilot.play_on(greedy, lambda: isinstance(pilot.scene, ResultDialog))
    pilot.wait_for_input()
    yield "tour-result"


def _set_piece(pilot: Pilot) -> Tour:
    def is_judged() -> bool:
        return isinstance(pilot.scene, SetPieceResult)

    piece = set_pieces()["buenos-aires"]
    pilot.click(f"stop:{piece.place}", f"challenge:{piece.place}")
    yield "set-piece-card"
    pilot.click("play")
    pilot.wait_for_input()
    yield "set-piece"
    pilot.play_on(greedy, is_judged)
    yield "set-piece-missed"
    pilot.click("again")
    pilot.play_on(lambda turn: sure_moves(piece, turn.selection.view)[0], is_judged)
    yield "set-piece-won"
    pilot.click("map")


def tour_map(pilot: Pilot) -> Tour:
    pilot.app.routes.menu()
    pilot.click("tour")
    pilot.wait_for_input()
    pilot.click("go-on")
    yield "tour-story"
    pilot.click("skip")
    pilot.wait_for_input()
    yield "tour-map"
    pilot.click("table:garden-1")
    yield "tour-table"
    pilot.click("back", "stop:genoa", "table:genoa-5")
    yield "tour-table-closed"
    yield from _stars_at_stake(pilot)
    # The whole tour is too long to play here, so its stars are handed out.
    pilot.app.services.history.earned.keep(MilestoneKind.TABLE_WON.of(key) for key in tables())
    pilot.app.routes.tour()
    for place in stops():
        pilot.wait_until(lambda: pilot.scene.is_dialog)
        if pilot.scene.layer.find("skip"):
            yield "tour-gift"
            pilot.click("skip")
            pilot.wait_until(lambda: pilot.scene.is_dialog)
        if place == "cadiz":
            yield "tour-postcard"
        pilot.click("go-on")
    yield "tour-homecoming"
    pilot.click("skip")
    pilot.wait_for_input()
    yield "tour-ending"
    pilot.click("go-on", "stop:cadiz")
    pilot.wait_for_input()
    yield "tour-map-finished"
    pilot.click("story")
    yield "tour-story-book"
    pilot.click("back")
    yield from _set_piece(pilot)
