"""Adds what the book of puzzles lacks from self-play, and grades it again. It drops none.

uv run python -m scripts.find_puzzles [--rounds 0] [--cache FILE]
"""

import argparse
from collections import Counter
from pathlib import Path

import msgspec

import game.model
from game.ai.players import is_compiled
from game.model.puzzles import book, examples
from scripts.puzzles.choosing import additions
from scripts.puzzles.grading import graded
from scripts.puzzles.mining import Candidate, candidates_in

ROUNDS = 12_500


def mined(rounds: int, cache: Path | None) -> list[Candidate]:
    """Goes on from the last round in the cache."""
    known = cache.read_bytes() if cache and cache.exists() else b""
    found = msgspec.json.Decoder(Candidate).decode_lines(known)
    for deal in range(found[-1].deal + 1 if found else 1, rounds + 1):
        new = list(candidates_in(deal))
        found += new
        if cache:
            with cache.open("ab") as file:
                file.write(msgspec.json.Encoder().encode_lines(new))
    return [each for each in found if each.deal <= rounds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--cache", type=Path, help="keeps the candidates between runs")
    flags = parser.parse_args()
    if not is_compiled():
        parser.error("the plain kernel's searches are too short: build the compiled one")
    candidates = mined(flags.rounds, flags.cache)
    added = additions(book(), candidates)
    puzzles = graded([*book(), *added])
    shown = {each.theme: each for each in (*reversed(puzzles), *examples().values())}
    folder = Path(game.model.__file__).parent / "data"
    for name, lines in (("puzzles", puzzles), ("examples", list(shown.values()))):
        (folder / f"{name}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(lines))
    print(f"{len(added)} puzzles added from {len(candidates)} candidates")
    for field in ("kind", "rules_id", "theme", "difficulty"):
        print(dict(Counter(str(getattr(each, field)) for each in puzzles)))


if __name__ == "__main__":
    main()
