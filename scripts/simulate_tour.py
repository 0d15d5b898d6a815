"""Plays the tour with each level as the player, and prints the figures of docs/measurements.md.

uv run python -m scripts.simulate_tour [--matches 20] [--reviewed 12] [--seed 2026] [LEVEL ...]
"""

import argparse
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.ai.players import LEVELS, PLAIN, choose_move
from game.coach.faults import losses_in
from game.controller.matches.new_match import MatchMaker
from game.controller.play.levels import manner_of
from game.controller.tour.progress import LOSSES_TO_PASS, loss_a_round
from game.engine.match import Match, next_round, play
from game.model.saved import Player
from game.model.tour import TRAVELLER, Table, tables

# The time model, in seconds.
OWN_CARD, OTHER_CARD, DEAL_AND_COUNT, CARD_AND_RESULT, LESSON = 6.0, 1.5, 25.0, 30.0, 60.0
EVENING = 45 * 60


class Figures(NamedTuple):
    seconds: float  # of a match
    wins: float  # the share of matches
    lost: list[Match]


def play_out(table: Table, level: str, chance: Random) -> Match:
    maker, players = MatchMaker(chance.getrandbits(48)), (Player(), *table.computers)
    saved = maker.start(table.rules, table.seating, players, head_start=table.head_start)
    match = saved.match
    while not match.is_over:
        if (seat := match.state.board.to_move) is None:
            match = next_round(match)[0]
            continue
        who, manner = (level, PLAIN) if seat == TRAVELLER else (table.level, manner_of(saved, seat))
        match = play(match, choose_move(match.view(seat), who, chance.getrandbits(48), manner))[0]
    return match


def seconds_of(match: Match) -> float:
    record = match.record
    own = record.move_count / record.seating.players
    cards = own * OWN_CARD + (record.move_count - own) * OTHER_CARD
    return cards + len(record.rounds) * DEAL_AND_COUNT + CARD_AND_RESULT


def is_played_well(table: Table, match: Match) -> bool:
    lost = losses_in(match.record, range(len(match.results)), TRAVELLER).points
    return loss_a_round(lost) <= table.allowed_loss


def measure(table: Table, level: str, matches: int, chance: Random) -> Figures:
    played = [play_out(table, level, chance) for _ in range(matches)]
    lost = [each for each in played if each.winners != (table.seating.side_of(TRAVELLER),)]
    return Figures(fmean(map(seconds_of, played)), 1 - len(lost) / matches, lost)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS, metavar="LEVEL")
    parser.add_argument("--matches", type=int, default=20, help="at each table")
    parser.add_argument("--reviewed", type=int, default=12, help="lost matches, in all")
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    for level in args.levels:
        found = {}
        for table in tables().values():
            chance = Random(f"{args.seed} {level} {table.id}")
            found[table] = each = measure(table, level, args.matches, chance)
            print(f"  {table.id}: {each.seconds / 60:.1f} min, wins {each.wins:.0%}", flush=True)
        # Too few losses are reviewed to tell one table from another.
        losses = [(table, match) for table, each in found.items() for match in each.lost]
        sample = Random(args.seed).sample(losses, min(args.reviewed, len(losses)))
        reviews = [is_played_well(table, match) for table, match in sample]
        well = fmean(reviews or [0])
        tries = {
            table: sum(((1 - each.wins) * (1 - well)) ** n for n in range(LOSSES_TO_PASS))
            for table, each in found.items()
        }
        seconds = sum(
            tries[t] * each.seconds + LESSON * bool(t.lesson) for t, each in found.items()
        )
        minutes = [each.seconds / 60 for each in found.values()]
        print(
            f"{level}: wins {fmean(each.wins for each in found.values()):.0%},",
            f"plays well in {sum(reviews)} of {len(reviews)} losses,",
            f"{sum(tries.values()):.0f} matches of {min(minutes):.1f} to {max(minutes):.1f} min,",
            f"{seconds / EVENING:.1f} evenings",
            flush=True,
        )


if __name__ == "__main__":
    main()
