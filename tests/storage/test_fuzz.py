"""Seeded damage to real files: each reader gives a usable result or a one-line `Problem`."""

import json
import random

import pytest

from scripts.fuzz_readers import READERS

ODD_VALUES = [
    *(None, True, -1, 0, 1, 2, 5, 6, 41, 2**64, 1.5, float("nan"), [], {}, [[]], ["7D", "7D"]),
    *("", "7D", "\ud800", "\x00", "{x}", "a\nb", "9" * 5000, "fifteen", "0001-01-01T00:00:00Z"),
]
SPLINTERS = [
    b"\0",
    b"\xff\xfe",
    b'"',
    b"\\",
    b"\n",
    b"[",
    b"{",
    b"=",
    b"#",
    b"\\ud800",
    b"-",
    b"'''",
]


def with_bytes_damaged(data: bytes, dice: random.Random) -> bytes:
    for _ in range(dice.randint(1, 3)):
        start = dice.randrange(len(data) + 1)
        piece = dice.choice([b"", dice.randbytes(1), dice.choice(SPLINTERS), data[start:][:60]])
        data = data[:start] + piece + data[start + dice.choice([0, 1, 1, 9, 200]) :]
    return data


def with_a_value_damaged(data: bytes, dice: random.Random) -> bytes:
    if not data.startswith(b"{"):
        lines = data.replace(b"\n# ", b"\n", dice.randrange(2)).splitlines()
        place = dice.choice([n for n, line in enumerate(lines) if b" = " in line])
        key = lines[place].partition(b"=")[0].lstrip(b"# ")
        lines[place] = key + b"= " + json.dumps(dice.choice(ODD_VALUES)).encode()
        return b"\n".join(lines)
    document = parent = json.loads(data)
    while True:
        key = dice.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (parent[key] and isinstance(parent[key], dict | list) and dice.random() < 0.85):
            break
        parent = parent[key]
    if dice.random() < 0.2:
        del parent[key]
    else:
        parent[key] = dice.choice(ODD_VALUES)
    return json.dumps(document).encode()


@pytest.mark.parametrize("damage", [with_bytes_damaged, with_a_value_damaged])
@pytest.mark.parametrize("name", READERS)
def test_no_damage_escapes_as_anything_but_a_problem(name, damage):
    reader, dice = READERS[name], random.Random(f"{name}/{damage.__name__}")
    accepted = [reader.accepts(damage(dice.choice(reader.seeds()), dice)) for _ in range(1000)]
    assert any(accepted) and not all(accepted)
