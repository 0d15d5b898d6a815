"""`scopa-cli play`: computer players at every seat, and a save after every card."""

import argparse
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from game.ai.players import choose_move
from game.cli.choices import rule_set_named, seating_for
from game.cli.console import complain
from game.controller.matches.new_match import MatchMaker
from game.engine.match import next_round, play
from game.model.saved import Player, SavedMatch
from game.problem import Problem
from game.storage.files.problems import Missing
from game.storage.matches.save_file import read_match, write_match

LEVEL = "casual"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="ID", help="the rule set of a new match")
    parser.add_argument("--seed", type=int, metavar="N", help="makes a new match repeatable")
    parser.add_argument(
        "--save", type=Path, metavar="FILE", required=True, help="continued if it exists"
    )
    parser.add_argument("--players", type=int, metavar="P", help="default: 2")
    parser.add_argument("--teams", type=int, metavar="T", help="default: none")
    parser.add_argument(
        "--moves", type=_card_count, metavar="K", help="default: to the end of the match"
    )


def run(args: argparse.Namespace) -> int:
    try:
        saved = read_match(args.save)
    except Missing:
        saved = _new_match(args)
        write_match(args.save, saved)
    if saved.entry:
        raise Problem("{file} is a round entered from real cards, not a match.", file=args.save)
    _warn_of_other_game(args, saved)
    for _ in count() if args.moves is None else range(args.moves):
        if saved.match.is_over:
            break
        saved = _after_one_card(saved)
        write_match(args.save, saved)
        # One write, so that a killed process never leaves half a line.
        print(f"{saved.match.record.move_count}\n", end="", flush=True)
    return 0


def _card_count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("must be a whole number, 0 or more")
    return int(text)


def _new_match(args: argparse.Namespace) -> SavedMatch:
    if args.rules is None:
        raise Problem("There is no match in {file} yet, so --rules is needed.", file=args.save)
    rule_set = rule_set_named(args.rules)
    seating = seating_for(rule_set, args.players, args.teams)
    players = (Player(level=LEVEL),) * seating.players
    return MatchMaker(args.seed).start(rule_set.rules, seating, players)


def _warn_of_other_game(args: argparse.Namespace, saved: SavedMatch) -> None:
    rules, seating = saved.match.record.rules, saved.match.record.seating
    pairs = (args.rules, rules.id), (args.players, seating.players), (args.teams, seating.teams)
    if any(asked and asked != found for asked, found in pairs):
        complain(f"Continuing the saved match as it is: {rules.id} for {seating.players} players.")


def _after_one_card(saved: SavedMatch) -> SavedMatch:
    match = saved.match
    if match.state.board.is_over:
        match, _ = next_round(match)
    # The seed comes from the file alone, so stopping and continuing changes nothing.
    seed = saved.thinker_seed + match.record.move_count
    move = choose_move(match.view(match.state.board.to_move), LEVEL, seed)
    return replace(saved, match=play(match, move)[0], updated=datetime.now(UTC))
