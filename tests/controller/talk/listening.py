"""Matches played by quick, repeatable players, and what was heard. Run it for the figures."""

import tempfile
from collections import defaultdict
from itertools import pairwise

from game.ai.baselines import greedy_move
from game.controller.activities.activity import Tick
from game.controller.activities.match import MatchPlay
from game.controller.activities.signals import Perform, React, Result, ShowCount
from game.controller.matches.library import Library
from game.engine.seating import Seating
from game.model.home import Home
from game.model.saved import Player
from game.model.talk import lines_of
from game.rulesets.catalogue import catalogue
from tests.controller.activities.onlooker import COMPUTER, PERSON, Onlooker, settings


class QuickMatch(MatchPlay):
    def computer_move(self):
        return greedy_move(self.session.match.view(self.session.to_move))


class Listener(Onlooker):
    def wait_until(self, condition, seconds=1):
        while not condition():
            self.activity.advance(Tick(seconds))

    def go_on(self):
        if isinstance(self.dialog, ShowCount):
            self.dialog.counted()
        super().go_on()

    def finish(self):
        self.play_to(Result)
        self.activity.close()
        return self

    @property
    def reactions(self):
        found = []
        for signal in self.heard:
            if isinstance(signal, React):
                found.append(signal.reaction)
            elif isinstance(signal, Perform):
                found += [each.reaction for each in signal.updates if each.reaction]
        return found

    @property
    def remarks(self):
        return [each.remark for each in self.reactions if each.remark]

    @property
    def occasions(self):
        players = self.activity.saved.players
        return [
            occasion
            for remark in self.remarks
            for occasion, lines in lines_of(players[remark.seat].face).items()
            if remark.texts in lines
        ]


def start(library, rules="scopa", players=(PERSON, COMPUTER), teams=0):
    return library.maker.start(catalogue()[rules].rules, Seating(len(players), teams), players)


def sit(library, saved, **changes):
    return Listener(QuickMatch(saved, library, settings(**changes)))


def season(home, matches, *table, talk="often"):
    """Each match in a new run of the game."""
    libraries = (Library(home, seed) for seed in range(matches))
    return [sit(each, start(each, *table), talk=talk).finish() for each in libraries]


def gaps_between_repeats(tables):
    heard_in = defaultdict(list)
    for number, table in enumerate(tables):
        for remark in table.remarks:
            heard_in[remark.texts["en"]].append(number)
    return [b - a for each in heard_in.values() for a, b in pairwise(each)]


def against(character):
    return (PERSON, Player(level="casual", face=character))


if __name__ == "__main__":
    four = (PERSON, *[COMPUTER] * 3)
    for name, *table in [
        ("One round, one opponent", "scopa"),
        ("To 11, one opponent", "scopa-italiana"),
        ("Scopone, three characters", "scopone", four, 2),
    ]:
        for talk in ("often", "rarely"):
            with tempfile.TemporaryDirectory() as folder:
                tables = season(Home.at(folder), 30, *table, talk=talk)
            lines, gaps = sum(len(each.remarks) for each in tables), gaps_between_repeats(tables)
            print(name, talk, f"{lines / 30:.1f} a match; {len(gaps)} of {lines} are repeats,")
            print(f"  the soonest after {min(gaps, default=None)} matches")
