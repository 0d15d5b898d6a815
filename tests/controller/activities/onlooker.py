"""A table with no window: it listens to an activity, and answers as a player would."""

import time
from dataclasses import replace

import msgspec

from game.ai.baselines import greedy_move
from game.controller.activities.activity import Tick
from game.controller.activities.match import MatchPlay
from game.controller.activities.signals import (
    BeginTurn,
    EndTurn,
    Explain,
    HandOver,
    Jump,
    OverTheTable,
    Perform,
    ShowCount,
)
from game.engine.cards import PACK, parse_cards, without
from game.engine.match import start_match
from game.engine.seating import Seating
from game.i18n.card_names import CardNames
from game.i18n.phrases import say
from game.model.saved import Player
from game.model.settings import Settings
from game.rulesets.catalogue import catalogue

PERSON, COMPUTER = Player(), Player(level="casual")


class Onlooker:
    def __init__(self, activity):
        self.activity = activity
        self.heard = []
        self.dialog = None  # while one is open, as in the window, no time passes
        self._sight, self._turn = activity.sight(), None
        activity.start(self._hear)

    def _hear(self, signal):
        self.heard.append(signal)
        if isinstance(signal, OverTheTable):
            self.dialog = signal
        match signal:
            case Perform([*_, last]):
                self._sight = last.sight
            case Jump():
                self._sight, self._turn = self.activity.sight(), None
            case BeginTurn(view):
                self._turn = view
            case EndTurn():
                self._turn = None

    def of(self, kind):
        return [each for each in self.heard if isinstance(each, kind)]

    def control(self, command):
        return next((each for each in self.activity.controls() if each.command is command), None)

    def use(self, command):
        self.control(command).act()

    def wait_until(self, condition, seconds=1):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline and not self.dialog, self.dialog
            self.activity.advance(Tick(seconds))
            time.sleep(0.0005)

    def settle(self):
        self.wait_until(lambda: self.dialog or not self.activity.is_busy)
        assert (self._sight, self._turn) == (self.activity.sight(), self.activity.turn)

    def close_dialog(self):
        dialog, self.dialog = self.dialog, None
        return dialog

    def answer(self, label):
        (chosen,) = [each for each in self.close_dialog().answers if each.label == label]
        if chosen.act:
            chosen.act()

    def go_on(self):
        match self.close_dialog():
            case ShowCount(go_on):
                go_on.act()
            case HandOver(_, act) | Explain(_, act):
                act()
            case other:
                raise AssertionError(other)

    def play_until(self, condition, choose=greedy_move):
        while True:
            self.settle()
            if condition():
                return
            if self.dialog:
                self.go_on()
            else:
                self.activity.choose(choose(self.activity.turn))

    def play_to(self, kind, choose=greedy_move):
        self.play_until(lambda: isinstance(self.dialog, kind), choose)
        return self.dialog

    def play_to_move(self, count):
        self.play_until(lambda: self.activity.turn and self.moves_made >= count)

    @property
    def moves_made(self):
        return self.activity.saved.match.record.move_count


def english(phrase):
    return say(phrase, CardNames())


def settings(**changes):
    return lambda: msgspec.structs.replace(Settings(), **changes)


def careless(view):
    return min(view.legal_moves(), key=lambda move: len(move.take))


def match_at(library, rules="scopa", players=(PERSON, COMPUTER), top="", teams=0, **changes):
    """`top` is the top of the pack: the first hand, the second, then the table."""
    rules, seating = catalogue()[rules].rules, Seating(len(players), teams)
    saved = library.maker.start(rules, seating, tuple(players))
    if cards := parse_cards(top):
        deck = cards + without(PACK, cards)
        saved = replace(saved, match=start_match(rules, seating, 1, deck=deck)[0])
    return Onlooker(MatchPlay(saved, library, settings(**changes)))
