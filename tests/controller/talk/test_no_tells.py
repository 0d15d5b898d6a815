"""Rearranging every hidden card, the speakers' too, changes no word, look or pause."""

import random
from dataclasses import replace

import pytest

from game.controller.activities.activity import Tick
from game.controller.activities.match import MatchPlay
from game.controller.activities.signals import Perform, React
from game.controller.matches.library import Library
from game.engine.match import play, start_match
from game.engine.moves import IllegalMove
from game.model.home import Home
from tests.controller.activities.onlooker import COMPUTER, PERSON, settings
from tests.controller.talk.listening import sit, start

FRAME = 0.05


class Scripted(MatchPlay):
    """The same cards are played in both worlds, so that the public record is the same."""

    script = ()

    def computer_move(self):
        return self.script[self.session.match.record.move_count]


def timeline(folder, saved, moves):
    """All that the characters do, with the frame on which they do it."""
    activity = Scripted(saved, Library(Home.at(folder)), settings(play_last_card=False))
    activity.script, seen, frame = moves, [], 0

    def hear(signal):
        if isinstance(signal, Perform):
            seen.extend((frame, each.event, each.reaction) for each in signal.updates)
        elif isinstance(signal, React):
            seen.append((frame, None, signal.reaction))

    activity.start(hear)
    while (made := activity.session.match.record.move_count) < len(moves):
        frame += 1
        if activity.turn:
            activity.play(moves[made])
        else:
            activity.advance(Tick(FRAME))
    return seen


def after(match, deck, moves, deal_code=0):
    record = match.record
    begun = now = start_match(record.rules, record.seating, deal_code, deck=deck)[0]
    for move in moves:
        now = play(now, move)[0]
    return begun, now


def rearranged(match, moves, chance):
    """The same match on another deal code, with every card that stays unseen in another place."""
    deck = match.record.rounds[0].deck
    real = after(match, deck, moves)[1]
    hidden = real.view(None).unseen()
    for _ in range(2000):
        order = chance.sample(hidden, len(hidden))
        moved = dict(zip(order, order[1:] + order[:1], strict=True))
        try:
            begun, now = after(match, tuple(moved.get(each, each) for each in deck), moves, 99)
        except IllegalMove:
            continue
        if now.state.board == real.state.board:  # no new declaration
            assert now.state.hands != real.state.hands
            return begun
    raise AssertionError("no other arrangement fits")


@pytest.mark.parametrize(
    ("rules", "players", "teams"),
    [
        ("scopa", (PERSON, COMPUTER), 0),
        ("escoba", (COMPUTER,) * 3, 0),
        ("scopone", (PERSON, *[COMPUTER] * 3), 2),
        ("cirulla", (PERSON, *[COMPUTER] * 3), 2),
        ("scopa-a-perdere", (COMPUTER,) * 2, 0),
    ],
)
def test_hidden_cards_change_nothing(tmp_path, rules, players, teams):
    chance, lines = random.Random(1), 0
    for seed, count in enumerate((7, 19, 26, 31, 32)):
        library = Library(Home.at(tmp_path / f"script{seed}"), seed)
        saved = start(library, rules, players, teams)
        table = sit(library, saved)
        table.play_until(lambda table=table: table.activity.saved.match.results)
        moves = table.activity.saved.match.record.rounds[0].moves[:count]
        other = replace(saved, match=rearranged(saved.match, moves, chance))
        real = timeline(tmp_path / f"real{seed}", saved, moves)
        assert timeline(tmp_path / f"other{seed}", other, moves) == real
        lines += sum(bool(event and each and each.remark) for _, event, each in real)
    assert lines
