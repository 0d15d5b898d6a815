"""The pack and its notation."""

import pytest

from game.engine.cards import PACK, InvalidCard, parse_card


def test_forty_cards_read_back_from_their_names_in_either_case():
    assert len(set(PACK)) == 40
    for card in PACK:
        assert parse_card(str(card)) == parse_card(str(card).lower()) == card


@pytest.mark.parametrize("text", ["", "7", "D", "0D", "11D", "07D", "D7", "7H", "7DD", "7ſ", "７D"])
def test_other_text_is_no_card(text):
    with pytest.raises(InvalidCard):
        parse_card(text)
