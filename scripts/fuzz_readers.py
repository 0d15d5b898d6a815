"""Fuzzes one reader of outside input with atheris, which is not among the dependencies.

    python -m scripts.fuzz_readers save -max_total_time=180

A reader must refuse with a one-line `Problem`, or give something that the game can use.
"""

import importlib
import json
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from game.cli.answers import answer
from game.cli.requests import read_request
from game.cli.serve import answer_line
from game.engine.match import next_round, play
from game.problem import Problem
from game.rulesets.catalogue import catalogue
from game.rulesets.house import with_house_rules
from game.storage.files.documents import decode_document
from game.storage.house.house_file import decode_house_rules, encode_house_rules
from game.storage.matches.save_file import decode, encode
from game.storage.settings import SETTINGS, settings_from

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"


@dataclass(frozen=True)
class Reader:
    use: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]

    def accepts(self, data: bytes) -> bool:
        try:
            self.use(data)
        except Problem as problem:
            assert str(problem).encode() and len(str(problem).splitlines()) == 1
            return False
        return True


def use_save(data: bytes) -> None:
    saved = decode(data)
    try:
        assert decode(encode(saved)) == saved
    except Problem as problem:
        raise AssertionError("a match that was read cannot be saved again") from problem
    saved.updated.astimezone()
    match = saved.match
    if not match.state.board.is_over:
        play(match, match.state.legal_moves()[0])
    elif not match.is_over:
        next_round(match)


def use_settings(data: bytes) -> None:
    """What is readable of a damaged file is used too."""
    reading = decode_document(data, SETTINGS)
    if reading.value is not None:
        settings = settings_from(reading.value)
        for written in (SETTINGS.encode(reading.value), msgspec.json.encode(settings)):
            again = decode_document(written, SETTINGS)
            assert again.value is not None and not again.fault
            assert settings_from(again.value) == settings
    if reading.fault:
        raise reading.fault


def use_house_rules(data: bytes) -> None:
    house = decode_house_rules(data, "Ours")
    with_house_rules(catalogue()[house.base].rules, house.changes)
    try:
        assert decode_house_rules(encode_house_rules(house), "Ours") == house
    except Problem as problem:
        raise AssertionError("rules that were read cannot be saved again") from problem


def use_request(data: bytes) -> None:
    line = answer_line(data)
    assert line.isascii() and "\n" not in line
    if "error" in json.loads(line):
        # `answer_line` reports a crash as an error too; this lets one through.
        answer(read_request(data))


def request_seeds() -> list[bytes]:
    played = json.loads((FIXTURES / "match-v1.scopa").read_bytes())["rounds"][0]
    deck, moves = played["deck"], played["moves"]
    turn = {"seed": 1, "start_table": deck[6:10], "moves": moves[:1], "hand": deck[3:6]}
    requests = [
        {"op": "rules"},
        {"op": "moves", "hand": deck[:3], "table": deck[6:12]},
        {"op": "score", "piles": [deck[:18], deck[18:]], "sweeps": [1, 0]},
        {"op": "replay", "players": 2, "teams": 0, "deck": deck, "moves": moves[:8]},
        {"op": "choose", "level": "greedy", "scores": [3, 4], "target": 11, **turn},
    ]
    return [json.dumps({"rules": "scopa-italiana", **each}).encode() for each in requests]


def fixture(name: str) -> Callable[[], list[bytes]]:
    return lambda: [(FIXTURES / name).read_bytes()]


READERS = {
    "save": Reader(use_save, fixture("match-v1.scopa")),
    "settings": Reader(use_settings, fixture("settings-v1.json")),
    "house-rules": Reader(use_house_rules, fixture("house-rules-v1.toml")),
    "request": Reader(use_request, request_seeds),
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in READERS:
        sys.exit(f"usage: python -m scripts.fuzz_readers {'|'.join(READERS)} [libFuzzer flags]")
    reader = READERS[sys.argv[1]]
    work = Path(tempfile.mkdtemp(prefix="scopa-fuzz-"))
    for number, seed in enumerate(reader.seeds()):
        assert reader.accepts(seed)  # also imports all that is to be instrumented
        (work / f"seed-{number}").write_bytes(seed)
    atheris = importlib.import_module("atheris")
    atheris.instrument_all()
    flags = [f"-artifact_prefix={work}/", "-timeout=10", "-max_len=8192", *sys.argv[2:]]
    atheris.Setup([sys.argv[0], *flags, str(work)], reader.accepts)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
