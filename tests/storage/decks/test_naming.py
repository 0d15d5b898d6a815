"""Telling cards from their file names."""

import random

import pytest

from game.engine.cards import PACK, Card, Suit, parse_cards
from game.i18n.phrases import describe_problem
from game.problem import Problem
from game.storage.decks.finding import find_decks
from game.storage.decks.orders import ORDERS
from game.storage.decks.refusals import Nameless
from game.storage.decks.vocabulary import Suits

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
    deck("{r}_{s}_300.jpg", ITALIAN, f"{PIPS} fante cav re"),
    deck("{r}_{s}.png", "dinari cope spadi bastuni", f"{PIPS} fantte cavalo re"),
    deck("{s}-{r}.gif", "den cop spa bast", "ass 2 3 4 5 6 7 fan cav re"),
    deck("{r} {s}.bmp", "oros cop esp bas", f"{PIPS} sot cabayo rei"),
    deck("{r} {s}.png", "denie coup epes batton", f"{PIPS} val chev roi"),
    deck("{s}_{r}.png", "coins cups swrds batons", f"{PIPS} knv knigth kng"),
    deck("{r}{s}.png", "o c e b", f"{PIPS} S C R"),
]
POKER = "A 2 3 4 5 6 7 8 9 10 J Q K"
FRENCH_WORDS = "diamonds hearts spades clubs"
FRENCH = [
    deck("{r}_of_{s}.png", FRENCH_WORDS, "ace 2 3 4 5 6 7 8 9 10 jack queen king"),
    deck("{r}{s}.png", "D H S C", POKER),
    deck("{r}{s}.png", "d h s c", POKER.replace("10", "0")),
    deck("{s}{r}.png", "D H S C", POKER.replace("10", "T")),
    deck("{r}{s}.png", "D H S C", "A 2 3 4 5 6 7 J Q K"),
    deck("card{s}{r}.png", FRENCH_WORDS.title(), POKER),
    deck("{s}{r}.png", FRENCH_WORDS, POKER.lower()),
    deck("{s}_{r}.png", FRENCH_WORDS, "14 2 3 4 5 6 7 8 9 10 11 12 13"),
    deck("{r}_{s}.png", "carreau coeur pique trefle", f"{TEN} valet dame roi"),
    deck("{s}/{r}.png", "carreau cœur pique trèfle"),
    deck("{r}{s}.png", "K C P T", f"{PIPS} V D R"),
    deck("{r}{s}.png", "quadri cuori picche fiori", THIRTEEN),
    deck("{r} de {s}.png", "diamantes corazones picas tréboles", POKER),
]
NAMED += FRENCH
GUESSED = [
    deck("{n}.png", first=0),
    deck("{n}.png"),
    deck("carta_{n:02}.png", ranks=TWELVE),
    deck("{n}.png", ranks=THIRTEEN, first=0),
    deck("IMG_{n}.jpg", first=2031),
    deck("suit{s}/{r}.png", "1 2 3 4"),
    deck("{s}-{r}.png", "1 2 3 4", TWELVE),
    deck("{r}_{s}.png", "anelli coppe lame bastoni"),
]
STRAYS = ["background.jpg", "table_bg.png", "joker.png", "logo 2.svg", "preview/coins.png"]


def first_name(sample):
    return sample[0][0]


def identify(names):
    (only,) = find_decks(names).values()
    return only[:3]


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
def test_a_missing_or_doubled_card_is_named(sample):
    names, cards = sample
    card = random.Random(names[0]).choice(parse_cards("7D 1C 10S 8B"))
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
    ("sample", "suits", "likely"),
    [
        *((sample, Suits.FRENCH, Suits.FRENCH) for sample in FRENCH),
        (deck("{r:0>2}{s}.png", "d h s c", THIRTEEN), Suits.UNKNOWN, Suits.FRENCH),
        (deck("{r}{s}.png"), Suits.UNKNOWN, Suits.LATIN),
        (deck("{n}.png"), Suits.UNKNOWN, Suits.LATIN),
        (deck("{n}.png", ranks=THIRTEEN), Suits.UNKNOWN, Suits.FRENCH),
        (deck("{r}{s}.png", ranks=f"{PIPS} F C R"), Suits.LATIN, Suits.LATIN),
        (deck("{r}{s}.png", "o c e b"), Suits.LATIN, Suits.LATIN),
        (deck("{s}{r}.png", "coins cups spades clubs"), Suits.LATIN, Suits.LATIN),
    ],
)
def test_which_suits_the_names_promise(sample, suits, likely):
    (found,) = find_decks([*sample[0], "red_joker.png", "black_joker.png"]).values()
    assert (found.cards, found.suits, found.likely_suits) == (sample[1], suits, likely)


@pytest.mark.parametrize(
    "sample",
    [
        deck("{r}{s}.png", "0 1 2 3", " ".join(map(str, range(13)))),
        deck("{s}{r:0>2}.png", "1 2 3 4"),
        deck("{s}{r}.png", "1 2 3 4"),
        deck("{r}_{s}.png", "1 2 3 4", TWELVE),
    ],
    ids=first_name,
)
def test_a_digit_may_be_the_suit(sample):
    assert identify(sample[0]) == (sample[1], None, True)


def test_one_strange_word_is_the_rank_that_is_left():
    names, cards = deck("{r}_{s}.png", "careau coeur pique trefl", f"{PIPS} valet moujira roi")
    assert identify(names)[0] == cards


def test_a_french_card_is_missed_by_its_french_name():
    names = [name for name in FRENCH[0][0] if name != "queen_of_hearts.png"]
    assert "Queen of hearts" in describe_problem(refusal(names))


def test_a_belote_pack_is_told_what_it_lacks():
    assert "32 cards" in str(refusal([name for name in FRENCH[1][0] if name[0] not in "23456"]))


def under(folder, sample):
    return [f"{folder}/{name}" for name in sample[0]]


@pytest.mark.parametrize("top", [NAMED[0], NAMED[11], FRENCH[0], GUESSED[0]], ids=first_name)
def test_the_top_deck_hides_one_below_it(top):
    assert identify([*top[0], *under("old", NAMED[0]), "old/back.png"])[:2] == (top[1], None)


def test_a_top_deck_is_not_given_up_for_one_missing_card():
    assert refusal([*NAMED[0][0][1:], *under("old", NAMED[0])]).values == {"card": PACK[0]}


def test_spare_cards_in_a_subfolder_are_left():
    assert identify([*NAMED[0][0], "old/7d.jpg"])[0] == NAMED[0][1]


def test_courts_may_have_a_folder_of_their_own():
    names = [("courts/" if name[0] in "JQK" else "pips/") + name for name in FRENCH[1][0]]
    assert identify(names)[0][Card(9, Suit.CUPS)] == "courts/QH.png"


def test_decks_side_by_side_are_all_offered():
    decks = find_decks([*under("b", NAMED[0]), *under("a", GUESSED[0]), "back.png"])
    assert [(name, each.cards[PACK[0]], each.back) for name, each in decks.items()] == [
        *(("b", "b/1d.jpg", "back.png"), ("a", "a/0.png", "back.png"))
    ]


def test_a_second_set_of_courts_is_a_second_deck():
    names, cards = FRENCH[0]
    plain, other = find_decks(
        [*names, *(n[:-4] + "2.png" for n in names if n[0] in "jqk")]
    ).values()
    assert plain.cards == cards
    assert [other.cards[card] for card in parse_cards("7D 10D")] == [
        *("7_of_diamonds.png", "king_of_diamonds2.png")
    ]


@pytest.mark.parametrize(
    "names",
    [[f"IMG_20261225_{100107 + step * n}.jpg" for n in range(40)] for step in (2, 7, 131)]
    + [[f"{random.Random(n).getrandbits(48):x}.png" for n in range(40)], ["cat.png", "sea 7.jpg"]],
    ids=lambda names: names[1],
)
def test_names_that_say_nothing_are_told_how_to(names):
    assert isinstance(refusal(names), Nameless)


def test_a_heap_of_random_names_is_no_deck():
    chance = random.Random(1)
    assert isinstance(refusal([f"{chance.getrandbits(48):x}.png" for _ in range(500)]), Nameless)


@pytest.mark.parametrize("first", [0, 1, 2031])
@pytest.mark.parametrize("size", [40, 48, 52])
def test_one_number_left_over_at_the_end_is_the_back(first, size):
    names = [f"{first + n}.png" for n in range(size + 2)]
    (found,) = find_decks(names[:-1]).values()
    assert (found.cards[PACK[-1]], found.back, found.back_guessed) == (*names[-3:-1], True)
    (found,) = find_decks([*names[:-1], "back.png"]).values()
    assert (found.back, found.back_guessed) == ("back.png", False)
    assert identify(names)[1] is None  # two are jokers


@pytest.mark.parametrize(
    ("order", "size", "places"),
    [
        ("suits", 52, [0, 6, 23, 51]),
        ("ace-last", 52, [12, 5, 22, 50]),
        ("ace-last", 48, [11, 5, 20, 46]),
        ("ace-last", 40, [9, 5, 16, 38]),
        ("downwards", 52, [0, 7, 16, 40]),
        ("ranks", 52, [0, 24, 41, 51]),
        ("ranks", 40, [0, 24, 29, 39]),
        ("ranks-ace-last", 52, [48, 20, 37, 47]),
        ("ranks-downwards", 52, [0, 28, 13, 7]),
    ],
)
def test_a_run_is_read_in_the_order_given(order, size, places):
    (found,) = find_decks([f"card_{n}.png" for n in range(size)], ORDERS[order]).values()
    cards = [found.cards[card] for card in parse_cards("1D 7D 8C 10B")]
    assert cards == [f"card_{place}.png" for place in places]
    assert len(set(found.cards.values())) == len(PACK)


def test_a_gap_in_a_run_is_named_by_the_order_given():
    with pytest.raises(Problem, match="for 1D"):
        find_decks([f"{n}.png" for n in range(52) if n != 12], ORDERS["ace-last"])


@pytest.mark.parametrize(
    "sample",
    [
        deck("{s}/{n}.jpg", ITALIAN),
        deck("{s}_{r}.png", FRENCH_WORDS, " ".join(map(str, range(13)))),
        deck("suit{s}/{r}.png", "1 2 3 4", " ".join(map(str, range(10)))),
        deck("{r}{s}.png", "0 1 2 3", " ".join(map(str, range(13)))),
    ],
    ids=first_name,
)
def test_numbers_that_only_count_may_have_the_ace_last(sample):
    names, cards = sample
    (found,) = find_decks(names).values()
    shifted = found.by_order[ORDERS["ace-last"]]
    assert [shifted[card] for card in parse_cards("1S 2S")] == [
        cards[card] for card in parse_cards("10S 1S")
    ]


def test_names_that_give_the_ranks_leave_no_order_to_choose():
    asked = [first_name(each) for each in NAMED if find_decks(each[0]).popitem()[1].by_order]
    assert asked == ["denari/0.jpg", "denari/1.jpg", "1-oros.png"]


def test_any_names_are_read_or_refused():
    chance = random.Random(1)
    pieces = [*"0179dcsbhak/_ .²٣{", "re", "oros", "back", "9" * 50, "\udcff", "é"]
    for _ in range(50):
        names = chance.choice(NAMED + GUESSED)[0][: chance.choice([0, 25, 99])]
        names += [
            "".join(chance.choices(pieces, k=4)) + ".png" for _ in range(chance.randrange(20))
        ]
        try:
            cards = next(iter(find_decks(names).values())).cards
        except Problem as problem:
            assert str(problem).isprintable()
        else:
            assert len(set(cards.values())) == len(PACK)


def test_a_card_with_one_picture_keeps_it_in_every_version_of_the_deck():
    names, cards = deck("{r}{s}.png")
    others = [name.replace(".", f" {tag}.") for name in names[:30] for tag in ("alt", "other")]
    versions = find_decks([*names, *others]).values()
    assert [each.cards[PACK[-1]] for each in versions] == [cards[PACK[-1]]] * 3
