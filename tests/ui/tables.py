"""Ways to bring the window to a position, and to read it."""

from dataclasses import replace

import pygame

from game.ai.baselines import greedy_move
from game.engine.cards import PACK, parse_cards, without
from game.engine.match import start_match
from game.engine.seating import Seating
from game.model.saved import Player
from game.rulesets.catalogue import catalogue
from game.storage.matches.store import MatchStore
from game.ui.scenes.play.result import ResultDialog
from game.ui.table.overlay.slip import Slip, Words
from game.ui.table.scene import TableScene
from tests.storage.samples import whole


def greedy(turn):
    return greedy_move(turn.selection.view)


def table_of(pilot):
    return next(scene for scene in pilot.app.stack.scenes if isinstance(scene, TableScene))


def session_of(pilot):
    return table_of(pilot).activity.session


def on_disk(pilot):
    return whole(MatchStore(pilot.app.services.home).unfinished())


def as_own(pilot, saved):
    """A sample match, with whoever is at the screen in its first seat."""
    players = pilot.app.services.seats.for_new_match((Player(), *saved.players[1:]))
    return replace(saved, players=players)


def moves_made(pilot):
    return session_of(pilot).match.record.move_count


def play_to_move(pilot, count):
    pilot.play_on(greedy, lambda: pilot.turn and moves_made(pilot) >= count)


def play_to_result(pilot, choose=greedy):
    pilot.play_on(choose, lambda: isinstance(pilot.scene, ResultDialog))


def deal(pilot, rules_id, hand, table, other="", wait=True, **house):
    """A two-player match that opens with these cards. Gives the table scene."""
    hand, table, other = parse_cards(hand), parse_cards(table), parse_cards(other)
    rest = without(PACK, hand + table + other)[::-1]
    deck = hand + (other + rest)[:3] + table + (other + rest)[3:]
    rules = replace(catalogue()[rules_id].rules, **house)
    saved = pilot.app.services.library.maker.start(
        rules, Seating(2), (Player(), Player(level="casual"))
    )
    pilot.start(replace(saved, match=start_match(rules, Seating(2), 1, deck=deck)[0]))
    if wait:
        pilot.wait_until(lambda: pilot.turn)
    return table_of(pilot)


def click_cards(pilot, cards):
    for card in parse_cards(cards):
        pilot.pass_time(0.6)
        pilot.click_at(pilot.spot_of(card))


def first_move(scene):
    """As text, or None while it has not been made."""
    played = scene.activity.session.match.state.board.played
    return " ".join(map(str, (played[0].move.card, *played[0].move.take))) if played else None


def on_screen(pilot):
    """The words of the top scene."""
    return " ".join(getattr(each, "text", "") for each in pilot.scene.layer.root.walk())


def slip_of(pilot):
    """What the slip beside the hand says."""
    slips = [each for each in pilot.scene.layer.root.walk() if isinstance(each, Slip)]
    return slips[0].words if slips else Words()


def type_and_enter(pilot, text):
    pilot.send(pygame.TEXTINPUT, text=text)
    pilot.press(pygame.K_RETURN)


def drop(pilot, path):
    pilot.send(pygame.DROPFILE, file=str(path))
    pilot.send(pygame.DROPCOMPLETE)


def misfits(pilot):
    theme, layer = pilot.app.display.theme, pilot.scene.layer
    return [
        getattr(each, "text", type(each).__name__)
        for each in layer.root.walk()
        if each.overflows(theme) or each.rect.left < 0 or each.rect.right > theme.size[0]
    ]
