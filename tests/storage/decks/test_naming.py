"""Telling cards from their file names."""

import random

import pytest

from game.engine.cards import PACK, Card, Suit, parse_cards
from game.problem import Problem
from game.storage.decks.naming import identify

ITALIAN = "denari coppe spade bastoni"
SPANISH = "oros copas espadas bastos"
ENGLISH = "coins cups swords clubs"
TEN, TWELVE, THIRTEEN, FOURTEEN = (
    " ".join(map(str, range(1, top + 1))) for top in (10, 12, 13, 14)
)
PIPS = "1 2 3 4 5 6 7"
COURT_PLACES = {10: (7, 8, 9), 12: (9, 10, 11), 13: (10, 11, 12), 14: (10, 11, 13)}


def deck(pattern, suits="d c s b", ranks=TEN, first=1):
    """Every file's name, and the one for each card. `n` is a serial number."""
    ranks = ranks.split()
    rows = [
        [pattern.format(s=s, r=r, n=first + row * len(ranks) + i) for i, r in enumerate(ranks)]
        for row, s in enumerate(suits.split())
    ]
    places = [*range(7), *COURT_PLACES[len(ranks)]]
    cards = {card: rows[card.suit][places[card.value - 1]] for card in PACK}
    return [name for row in rows for name in row], cards


NAMED = [
    deck("{r}{s}.jpg"),
    deck("{r}{s}.JPG", "D C S B"),
    deck("{s}{r}.png", ranks=THIRTEEN),
    deck("{r}{s}.png", "o c e b", f"{PIPS} 10 11 12"),
    deck("{r}{s}.png", ranks="A 2 3 4 5 6 7 F C R"),
    deck("{s}{r}.png", ranks="a 2 3 4 5 6 7 j q k"),
    deck("{s}/{r}.png", ranks="A 2 3 4 5 6 7 F C R"),
    deck("{s}_{r}.png", ENGLISH, "A 2 3 4 5 6 7 J Q K"),
    deck("{n:02}_{r}_di_{s}.jpg", ITALIAN, "Asso Due Tre Quattro Cinque Sei Sette Otto Nove Dieci"),
    deck("{r}di{s}.jpg", ITALIAN, "asso 2 tre 4 5 6 7 fante cavallo re"),
    deck("{r} di {s}.jpg", "oro coppe spade mazze", f"{PIPS} donna cavallo re"),
    deck("{s}/{r}.jpg", ITALIAN),
    deck("{s}/{r:0>2}.jpg", "golds cups swords clubs"),
    deck("{s}/{r}.jpg", "1-denari 2-coppe 3-spade 4-bastoni"),
    deck("{s}/{r}.jpg", ITALIAN, "0 1 2 3 4 5 6 7 8 9"),
    deck("{s}/{n}.jpg", ITALIAN),
    deck("{r}/{s}.jpg", ITALIAN),
    deck("{s} {r}.jpg", "D C S B", "Asso 2 3 4 5 6 7 Fante Cavallo Re"),
    deck("{r:0>2}-{s}.png", SPANISH, TWELVE),
    deck("{n}-{s}.png", SPANISH, TWELVE),
    deck("{r} de {s}.png", SPANISH, "as dos tres cuatro cinco seis siete sota caballo rey"),
    deck("{r}_{s}.png", SPANISH, f"{PIPS} 8 9 sota caballo rey"),
    deck("{r} {s}.png", "de_deniers de_coupes d’Épées de_bâtons", f"{PIPS} valet cavalier roi"),
    deck("{s}-{r}.webp", ENGLISH),
    deck("card_{s}_{r:0>2}.svg", ENGLISH, TWELVE),
    deck("{r}Of{s}.png", "Coins Cups Spades Clubs", "Ace Two Three 4 5 6 7 Jack Queen King"),
    deck("{s}{r}.png", "pentacles cups swords wands", FOURTEEN),
    deck("{r} of {s}.png", ENGLISH, f"{TEN} page knight queen king"),
    deck("{n}_{s}_{r}.png", ITALIAN),
    deck("{s}_{r}_{n}.png", ITALIAN),
    deck("800px-{r}{s}_600x1000@2x.png"),
    deck("Retro Gold 2/serie B/deck3_{r}{s}_v1.png"),
]
GUESSED = [
    deck("{n}.png", first=0),
    deck("{n}.png"),
    deck("carta_{n:02}.png", ranks=TWELVE),
    deck("{n}.png", ranks=THIRTEEN, first=0),
    deck("IMG_{n}.jpg", first=2031),
    deck("suit{s}/{r}.png", "1 2 3 4"),
    deck("{s}-{r}.png", "1 2 3 4", TWELVE),
    deck("{r}_{s}.png", "dinari coppe spati bastoni"),
]
STRAYS = ["background.jpg", "table_bg.png", "joker.png", "logo 2.svg", "preview/coins.png"]


def first_name(sample):
    return sample[0][0]


def refusal(names):
    with pytest.raises(Problem) as refused:
        identify(names)
    return refused.value


@pytest.mark.parametrize("sample", NAMED + GUESSED, ids=first_name)
def test_a_scheme_is_read_with_or_without_strays(sample):
    names, cards = sample
    assert identify(names) == (cards, None, sample in GUESSED)
    assert identify([*STRAYS, "back.png", *names]) == (cards, "back.png", sample in GUESSED)


@pytest.mark.parametrize("sample", NAMED + GUESSED, ids=first_name)
@pytest.mark.parametrize("card", parse_cards("7D 1C 10S 8B"), ids=str)
def test_a_missing_or_doubled_card_is_named(sample, card):
    names, cards = sample
    assert refusal([name for name in names if name != cards[card]]).values == {"card": card}
    twin = cards[card].rpartition(".")[0] + ".jpeg"
    doubled = refusal([*names, twin])
    assert doubled.values == {"card": card, "file": cards[card], "other": twin}


@pytest.mark.parametrize("copy", ["7d (1).jpg", "7d_2.jpg", "Copy of 7d.jpg", "7 di denari.png"])
def test_a_copy_is_a_doubled_card(copy):
    assert refusal([*NAMED[0][0], copy]).values["card"] == Card(7, Suit.COINS)


def test_a_serial_number_that_counts_down_is_not_the_rank():
    cards = {card: f"{40 - place}_{card}.png" for place, card in enumerate(PACK)}
    assert identify(list(cards.values()))[0] == cards


def test_a_missing_suit_is_counted():
    names = [name for name in deck("{r}{s}.png")[0] if "s" not in name]
    assert refusal(names).values == {"card": Card(1, Suit.SWORDS), "count": 10}


@pytest.mark.parametrize(
    "back",
    [
        *("bg.jpg", "Back.webp", "card_back.svg", "cardBack.png", "retro.jpg", "reverso.png"),
        *("retro_carte_pc.png", "dorso.png", "dos.png", "back_1.png", "backs/b_2.png"),
    ],
)
@pytest.mark.parametrize("sample", [NAMED[0], GUESSED[0]], ids=first_name)
def test_backs(sample, back):
    assert identify([*sample[0], "background.jpg", back])[:2] == (sample[1], back)


def test_the_plainest_of_several_backs_is_used():
    assert identify([*NAMED[0][0], "bg.png", "back_blue.png", "back.png"])[1] == "back.png"


def test_one_stray_number_does_not_change_the_courts():
    assert identify([*NAMED[0][0], "12d.jpg"])[0] == NAMED[0][1]


@pytest.mark.parametrize(
    "sample",
    [
        deck("{s}{r}.png", "c d h s", THIRTEEN),
        deck("{r}{s}.png", "C D H S", "A 2 3 4 5 6 7 J Q K"),
        deck("{r}_of_{s}.png", "clubs diamonds hearts spades", THIRTEEN),
        deck("{s}/{r}.png", "cœur carreau pique trèfle"),
        deck("{r}{s}.png", "cuori quadri fiori picche"),
    ],
    ids=first_name,
)
def test_french_suits_are_not_guessed_at(sample):
    assert "French-suited" in str(refusal(sample[0]))


def test_zero_to_forty_is_ambiguous():
    assert "0.png or 40.png" in str(refusal([f"{number}.png" for number in range(41)]))


def test_pictures_of_something_else():
    assert "named like a card" in str(refusal(["cat.png", "holiday 7.jpg"]))


def test_any_names_are_read_or_refused():
    chance = random.Random(1)
    pieces = [*"0179dcsbhak/_ .²٣{", "re", "oros", "back", "9" * 50, "\udcff", "é"]
    for _ in range(150):
        names = chance.choice(NAMED + GUESSED)[0][: chance.choice([0, 25, 99])]
        names += [
            "".join(chance.choices(pieces, k=4)) + ".png" for _ in range(chance.randrange(20))
        ]
        try:
            cards, _, _ = identify(names)
        except Problem as problem:
            assert str(problem).isprintable()
        else:
            assert len(set(cards.values())) == len(PACK)
