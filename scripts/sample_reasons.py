"""Prints a seeded sample of the coach's hints and reviews in self-play, to be labelled."""

import argparse
import random
from collections.abc import Iterable, Iterator
from itertools import count, cycle, islice

from game.ai.players import choose_move
from game.coach.advice import Advice
from game.coach.hints import advise
from game.coach.move_facts import ranks_of
from game.coach.review import Grade, review_move
from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.replay import round_states
from game.engine.rewind import earlier_turns
from game.engine.view import View
from game.i18n.advice import brief, explain, grade_name, recommend
from game.i18n.card_names import CardNames
from game.rulesets.catalogue import catalogue
from scripts.check_coach import played_round

# A quarter of the positions are reviews and a third have a score, in every game alike.
GAMES = (
    *("scopone-scientifico", "scopa", "escoba", "scopone", "scopa-italiana", None),
    *("scopone-scientifico", "scopa-italiana", None, "scopone-scientifico", "escoba"),
)
VARIANTS = (
    *("cirulla", "scopa-napola", "scopa-a-perdere", "scopone-de-trente", "chkobba"),
    *("scopa-frac", "scopa-re-bello", "il-ponino", "scopa-d-assi"),
)
MOVES_SHOWN = 5
GUIDE = """\
Cards: 1 to 10 (8 Knave, 9 Knight, 10 King) of D coins, C cups, S swords, B batons.
`5D x 2C 3S` captures; `5D` alone is laid. Unseen cards are in other hands or in the stock.
Seats: me, next (an opponent), partner, prev (an opponent); "they" with two players.
"This deal" lists the moves since the last deal, in order.

A card takes its own rank if it can, or else a sum. Points: most cards, most coins, the 7D, the
primiera (best card of each suit: 7, 6, ace...), and each sweep but one with the round's last card.
The last capture takes what is left. Where a game differs:
  scopa         no point for cards, and the last card can sweep
  escoba        captures make 15 with the card played
  cirulla       captures match, add up or make 15; an ace takes the table, or else a table ace;
                the piccola (1D 2D 3D and on) scores 3 to 6, and the grande (8D 9D 10D) 5
  napola        1D 2D 3D score 3, and each further coin of the run 1
  a-perdere     points are unwanted: the lowest score wins, and values are turned round
  de-trente     1D, 2D and 3D score 1, 2 and 3, and together win the match
  chkobba       the barmila (most sevens, then sixes) replaces the primiera
  frac          only aces and court cards score, 1 each; a sum may be taken before an equal card
  re-bello      the 10D scores 1
  il-ponino     with all four Knights, sweeps count double
  d-assi        an ace takes the whole table, even over another ace, and that is a sweep

Each move has the search's figures: the round's expected point difference, ± the error of its gap
to the best; in a match the chance of winning it; the chance in % of each point, ours/theirs; the
sweeps to expect, ours/theirs; and the chance of the last capture. "Ends with" gives the chance that
our side ends the round with a card, move by move, for the cards on which the moves differ most.
In a match, "points worse" is the chance of winning that is lost, at what a point is worth in a
level match. Where that is next to nothing, or noise may explain it, no figure is given.

HINT is what a player who asks is told, and MORE what a second press adds. LEVEL lists the moves
that the table marks as equally good. REVIEW is of a poor move that was played, and BETTER is said
of the best move beside it.

Give each position one label, as a club player would, checking every claim against the cards:
  useful      its first text says truly what sets the move apart from one that a good player would
              weigh (for a review, what is wrong with the move), or rightly calls the moves level
  useless     true, but only a gap, or as true of the other move, or aimed at a move that nobody
              would play while the real choice goes unexplained
  misleading  any of its texts is false, or would teach the wrong lesson
"""


def positions(seed: int) -> Iterator[tuple[View, Move | None]]:
    """One from each round, with a choice of ranks; and the poor move, if it is for a review."""
    chance, variants = random.Random(seed), cycle(VARIANTS)
    for number, game in zip(count(), cycle(GAMES)):
        rule_set = catalogue()[game or next(variants)]
        seating = chance.choice(rule_set.seatings[:2]) if game == "scopa" else rule_set.seatings[0]
        rules, levels = rule_set.rules, ["expert"] * seating.sides
        record = played_round(rules, seating, chance.getrandbits(30), levels)
        has_score = rules.target and number % 3 == 2
        scores = tuple(chance.randrange(rules.target) for _ in levels) if has_score else None
        states = [state for state, _ in round_states(record, 0)[:-1]]
        views = [state.view(state.board.to_move, scores) for state in states]
        views = [view for view in views if len(set(map(ranks_of, view.legal_moves()))) > 1]
        chance.shuffle(views)
        mistakes = _mistakes(views, seed) if number % 4 == 3 else iter(())
        yield next(mistakes, (views[0], None))


def _mistakes(views: list[View], seed: int) -> Iterator[tuple[View, Move | None]]:
    for view in views:
        move = choose_move(view, "casual", seed)
        if review_move(view, move).grade > Grade.FINE:
            yield view, move


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, sorted(cards))) or "-"


def _move(move: Move) -> str:
    return f"{move.card} x {_cards(move.take)}" if move.take else str(move.card)


def _position(view: View) -> Iterator[str]:
    board, seat = view.board, view.seat or 0
    seating, side = board.seating, board.seating.side_of(seat)
    roles = ("me", "they") if seating.players == 2 else ("me", "next", "partner", "prev")
    role = dict(zip(seating.order_from(seat), roles, strict=True))
    facts = [board.rules.id, f"dealer: {role[board.dealer]}", f"stock {board.stock_size}"]
    if view.scores:
        facts.append(f"score {view.scores[side]}-{view.scores[1 - side]} to {board.rules.target}")
    yield ", ".join(facts)
    turns = [event for was, event in earlier_turns(board) if was.deals_made == board.deals_made]
    yield "this deal: " + (", ".join(f"{role[e.seat]} {_move(e.move)}" for e in turns[::-1]) or "-")
    yield " | ".join(
        f"{name} {_cards(board.piles[each])}, sweeps {board.sweep_counts[each]}"
        for name, each in (("our pile", side), ("theirs", 1 - side))
    )
    shown = [f" | {role[s]} shows {_cards(board.face_up(s))}" for s in role if board.face_up(s)]
    yield f"unseen {_cards(view.unseen())}" + "".join(shown)
    yield f"HAND {_cards(view.hand)} | TABLE {_cards(board.table)}"


def _figures(advice: Advice) -> str:
    parts = [f"{advice.value:+.2f} ±{advice.error:.2f}"]
    if advice.win is not None:
        parts.append(f"match {advice.win:.1%}")
    for line, ours in advice.chances.items():
        theirs = advice.rival_chances[line]
        in_sweeps = f"sweeps {ours + theirs:.2f}/{theirs:.2f}"
        parts.append(
            in_sweeps if line == "sweeps" else f"{line} {100 * ours:.0f}/{100 * theirs:.0f}"
        )
    return f"  {_move(advice.move)}: " + ", ".join(
        [*parts, f"last {100 * advice.last_capture:.0f}"]
    )


def _fates(moves: list[Advice]) -> str:
    chances = {card: [e.card_chances[card] for e in moves] for card in moves[0].card_chances}
    cards = sorted(chances, key=lambda card: min(chances[card]) - max(chances[card]))[:8]
    return "  ends with: " + ", ".join(
        f"{card} " + "/".join(f"{100 * min(abs(each), 1):.0f}" for each in chances[card])
        for card in cards
    )


def described(view: View, played: Move | None) -> str:
    names, ranked = CardNames(), advise(view, 0)
    best = ranked[0]
    if played is None:
        named = {each.move for each in best.alternatives}
        texts = [f"HINT {recommend(best, names)}", f"MORE {explain(best, names)}"]
        texts += ["LEVEL " + "; ".join(map(_move, best.level))] if best.level else []
    else:
        named, review = {played}, review_move(view, played)
        texts = [
            f"REVIEW of {_move(played)} ({grade_name(review.grade)}): "
            + explain(review.played, names),
            f"BETTER {_move(review.best.move)}: {brief(review.best, names)}",
        ]
    moves = [e for place, e in enumerate(ranked) if place < MOVES_SHOWN or e.move in named]
    return "\n    ".join([*_position(view), *map(_figures, moves), _fates(moves), *texts])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100)
    args = parser.parse_args()
    print(GUIDE)
    for number, case in enumerate(islice(positions(args.seed), args.count), 1):
        print(f"{number}. {described(*case)}\n", flush=True)


if __name__ == "__main__":
    main()
