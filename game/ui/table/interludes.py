"""Opens what an activity asks for over the table: a dialog, or another place."""

from dataclasses import replace
from functools import partial
from typing import assert_never

from game.controller.activities import signals
from game.controller.activities.activity import Activity
from game.i18n.language import _
from game.i18n.phrases import say
from game.model.faces import wearing
from game.ui.shell.dialogs import Question
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Shell
from game.ui.table.advice.why import WhyDrawer
from game.ui.table.count.dialog import RoundScoreDialog
from game.ui.table.overlay.hand_over import HandOverDialog
from game.ui.table.stage import Stage


def open_interlude(
    signal: signals.OverTheTable,
    shell: Shell,
    activity: Activity,
    stage: Stage,
    returns_to: Destination,
) -> None:
    routes, saved = shell.routes, activity.saved
    record = saved.match.record
    match signal:
        case signals.Ask(title, text, answers, about):
            acts = {_(answer.label): answer.act for answer in answers}
            tell = partial(say, text, stage.names) if text else str
            shell.stack.push(
                Question(shell, _(title), tell(), acts)
                if about is None
                else WhyDrawer(shell, stage, about, _(title), tell, acts)
            )
        case signals.HandOver(seat, take_over):
            shell.voice.hide_toast()  # it may be the last player's hand, read out
            shell.stack.push(HandOverDialog(shell, stage, seat, take_over, activity.back))
        case signals.ShowCount():
            # A lesson's or a puzzle's match was made for nobody in particular.
            players = wearing(saved.players, activity.own_seat, shell.display.person().player)
            shell.stack.push(RoundScoreDialog(shell, replace(saved, players=players), signal))
        case signals.Explain():
            routes.explain(signal, record.rules, activity.leave)
        case signals.Result():
            routes.result(signal, saved, activity.leave)
        case signals.Pause():
            routes.pause(signal, activity.leave)
        case signals.ShowMemory(view):
            routes.card_memory(view, saved, activity.guesswork(view))
        case signals.ShowRules():
            routes.rules(record.rules, record.seating, saved.house_name)
        case signals.ShowReview():
            routes.review(saved)
        case signals.AskForTitle(session):
            routes.ask_for_title(session)
        case signals.Export():
            routes.export(saved)
        case signals.SetUp(setup):
            routes.new_game(setup)
        case signals.PlayMatch(another):
            routes.play_match(another, returns_to)
        case signals.Solve(puzzles):
            returns_to()
            routes.solve(puzzles)
        case signals.Leave():
            returns_to()
        case _:
            assert_never(signal)
