"""Deal codes are frozen: people pass them on, so never update these values."""

import random

import pytest

from game.engine.shuffle import code_of_the_day, name_deal_code, parse_deal_code

GOLDEN_NAMES = {
    0: "0000-0000-0000",
    33: "0000-0000-0011",
    123456789012345678: "3DMV-9EK3-1WTE",
    2**60 - 1: "ZZZZ-ZZZZ-ZZZZ",
}
GOLDEN_DAYS = {
    (2026, 1, 1): "KCJK-QE8C-GZ41",
    (2026, 12, 25): "V2XN-MQNG-YJJ7",
    (2400, 2, 29): "6MAV-AET0-1E9W",
}


def test_golden_names():
    assert {code: name_deal_code(code) for code in GOLDEN_NAMES} == GOLDEN_NAMES
    digits = "".join(name_deal_code(code)[-1] for code in range(32))
    assert digits == "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def test_golden_days():
    assert {day: name_deal_code(code_of_the_day(*day)) for day in GOLDEN_DAYS} == GOLDEN_DAYS


def test_a_name_reads_back():
    chance = random.Random(1)
    for code in (*GOLDEN_NAMES, *(chance.getrandbits(60) for _ in range(200))):
        assert parse_deal_code(name_deal_code(code)) == code


@pytest.mark.parametrize(
    "text", ["01ab1101zzzz", " OIAB LloI zzzz\n", "01AB–1101—ZZZZ", "0-1ab\u00a0ii01 zzzz"]
)
def test_reading_forgives(text):
    assert name_deal_code(parse_deal_code(text)) == "01AB-1101-ZZZZ"


@pytest.mark.parametrize("last", ["", "00", "U", "*", "_", "ſ", "ß", "٣", "\0"])
def test_anything_else_is_refused(last):
    with pytest.raises(ValueError, match="not a deal code"):
        parse_deal_code("0000-0000-000" + last)


@pytest.mark.parametrize("code", [-1, 2**60])
def test_only_sixty_bits_have_a_name(code):
    with pytest.raises(ValueError, match="not a deal code"):
        name_deal_code(code)
