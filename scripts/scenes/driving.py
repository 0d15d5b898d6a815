"""Starts matches and plays them on to where there is something to see."""

from collections.abc import Callable, Iterator

from game.ai.baselines import greedy_move
from game.controller.activities.match import MatchPlay
from game.engine.moves import Move
from game.ui.harness.pilot import Pilot
from game.ui.table.count.dialog import RoundScoreDialog
from game.ui.table.scene import TableScene
from game.ui.table.turn.turn import Turn

Tour = Iterator[str]  # plays on, and yields a name whenever there is something to see


def greedy(turn: Turn) -> Move:
    return greedy_move(turn.selection.view)


def careless(turn: Turn) -> Move:
    return min(turn.selection.view.legal_moves(), key=lambda move: len(move.take))


def match_in_play(pilot: Pilot) -> MatchPlay:
    table = next(scene for scene in pilot.app.stack.scenes if isinstance(scene, TableScene))
    assert isinstance(table.activity, MatchPlay)
    return table.activity


def play_to(pilot: Pilot, moves: int, choose: Callable[[Turn], Move] = greedy) -> None:
    session = match_in_play(pilot).session
    pilot.play_on(choose, lambda: pilot.turn and session.match.record.move_count >= moves)


def play_to_sheet(pilot: Pilot) -> None:
    pilot.play_on(careless, lambda: isinstance(pilot.scene, RoundScoreDialog))
    pilot.wait_for_input()
