"""`scopa-cli duel`: two levels on duplicate deals, which cancel most of the luck."""

import argparse
import os
import secrets
import statistics
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from random import Random
from time import monotonic, thread_time

from game.ai.loader import COMPILE_COMMAND
from game.ai.players import BASELINES, LEVELS, Manner, choose_move, is_compiled
from game.cli.choices import habit_of, level_named, rule_set_named, seating_for
from game.cli.console import complain, print_json
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import point_difference, score_round
from game.engine.seating import Seating
from game.engine.shuffle import pack_for_round
from game.engine.state import apply, start_round
from game.engine.view import View
from game.problem import Problem

DEALS_AT_ONCE = 64


@dataclass(slots=True)
class Contender:
    """A player, and the processor time of its moves."""

    name: str
    choose: Callable[[View, int], Move]
    seconds: list[float]

    def move(self, view: View, seed: int) -> Move:
        start = thread_time()
        move = self.choose(view, seed)
        self.seconds.append(thread_time() - start)
        return move


@dataclass(frozen=True, slots=True)
class Duel:
    first: Contender
    second: Contender
    rules: Rules
    seating: Seating
    seed: int

    def gain_on(self, deal: int) -> float:
        """The first player's gain a round. Each in turn takes one side, and the other the rest."""
        there = self._difference(deal, self.first, self.second)
        back = self._difference(deal, self.second, self.first)
        return (there - back) / 2

    def _difference(self, deal: int, player: Contender, opponent: Contender) -> int:
        side = deal % self.seating.sides
        deck = pack_for_round(self.rules, self.seating, self.seed, deal)
        state, _ = start_round(self.rules, self.seating, deck)
        seeds = Random(f"thinking/{self.seed}/{deal}")
        while (seat := state.board.to_move) is not None:
            mover = player if self.seating.side_of(seat) == side else opponent
            state, _ = apply(state, mover.move(state.view(seat), seeds.getrandbits(60)))
        return point_difference(self.rules, score_round(state.board).points, side)

    def gains(self, deals: int, threads: int) -> Iterator[float]:
        """Threads are enough to use every core, since the search releases the interpreter lock."""
        with ThreadPoolExecutor(threads) as pool:
            for start in range(0, deals, DEALS_AT_ONCE):
                yield from pool.map(self.gain_on, range(start, min(deals, start + DEALS_AT_ONCE)))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "first", metavar="A", help=f"{', '.join(LEVELS + BASELINES)}; or LEVEL:CHARACTER"
    )
    parser.add_argument("second", metavar="B", help="its opponent")
    parser.add_argument(
        "--rules", metavar="ID", default="scopa-italiana", help="default: %(default)s"
    )
    parser.add_argument("--players", type=int, metavar="P", help="default: 2")
    parser.add_argument("--teams", type=int, metavar="T", help="default: none")
    parser.add_argument(
        "--deals", type=int, metavar="N", default=200, help="each is played twice; default: 200"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="default: fresh deals")
    parser.add_argument("--threads", type=int, metavar="N", help="default: one for each core")
    parser.add_argument("--json", action="store_true", help="print the result as one JSON line")


def run(args: argparse.Namespace) -> int:
    contenders = _contender(args.first), _contender(args.second)
    rule_set = rule_set_named(args.rules)
    seating = seating_for(rule_set, args.players, args.teams)
    threads = (os.cpu_count() or 1) if args.threads is None else args.threads
    if args.deals < 1 or threads < 1:
        raise Problem("--deals and --threads must be 1 or more.")
    if not is_compiled():
        complain(
            "The search is not compiled here, so master searches less and plays worse. "
            f"Install a C compiler, then run: {COMPILE_COMMAND}"
        )
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    duel = Duel(*contenders, rule_set.rules, seating, seed)
    gains = list(_with_progress(duel.gains(args.deals, threads), args.deals))
    if args.json:
        print_json(_as_json(duel, gains))
    else:
        print(_as_text(duel, gains))
    return 0


def _contender(name: str) -> Contender:
    asked, colon, character = name.partition(":")
    level, manner = level_named(asked), Manner(habit_of(character if colon else None))
    return Contender(name, lambda view, seed: choose_move(view, level, seed, manner), [])


def _with_progress(gains: Iterator[float], deals: int) -> Iterator[float]:
    """On standard error: one line that changes on a terminal, and a line now and then in a log."""
    live = sys.stderr is not None and sys.stderr.isatty()
    shown, total = monotonic(), 0.0
    for done, gain in enumerate(gains, 1):
        total += gain
        if sys.stderr is not None and (done == deals or monotonic() - shown > (0.2 if live else 2)):
            shown = monotonic()
            end = "\r" if live and done < deals else "\n"
            print(f"{done}/{deals} deals: {total / done:+.2f} ", end=end, file=sys.stderr)
        yield gain


def standard_error(gains: list[float]) -> float | None:
    return statistics.stdev(gains) / len(gains) ** 0.5 if len(gains) > 1 else None


def _as_json(duel: Duel, gains: list[float]) -> dict[str, object]:
    contenders = duel.first, duel.second
    return {
        "levels": [each.name for each in contenders],
        "rules": duel.rules.id,
        "players": duel.seating.players,
        "teams": duel.seating.teams,
        "deals": len(gains),
        "seed": duel.seed,
        "mean": statistics.fmean(gains),
        "standard_error": standard_error(gains),
        "ms_per_move": [1000 * statistics.fmean(each.seconds) for each in contenders],
        "slowest_move_ms": [1000 * max(each.seconds) for each in contenders],
        "compiled": is_compiled(),
    }


def _as_text(duel: Duel, gains: list[float]) -> str:
    error, seating = standard_error(gains), duel.seating
    teams = f" in {seating.teams} teams" if seating.teams else ""
    return "\n".join(
        [
            f"{duel.first.name} against {duel.second.name}: {statistics.fmean(gains):+.3f} points "
            f"a round, standard error {'unknown' if error is None else f'{error:.3f}'}",
            f"{duel.rules.id}, {seating.players} players{teams}; deals: {len(gains)}, "
            f"each played twice; seed {duel.seed}",
            *(
                f"{each.name}: {1000 * statistics.fmean(each.seconds):.2f} ms a move, "
                f"{1000 * max(each.seconds):.0f} ms at most"
                for each in (duel.first, duel.second)
            ),
        ]
    )
