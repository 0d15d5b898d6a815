"""Each of the coach's reasons as a clause that can stand alone, said to the player who moves."""

from game.coach.advice import Motive, Reason
from game.coach.openings import takes_only_the_card_laid
from game.coach.reading import SeatRelation
from game.engine.cards import SEVEN, SEVEN_OF_COINS, Suit
from game.engine.moves import Move
from game.engine.scoring import Category
from game.i18n.card_names import CardNames
from game.i18n.chance_words import percent
from game.i18n.evidence_words import evidence_clause
from game.i18n.figures import either
from game.i18n.language import _, decimal, listed, ngettext
from game.i18n.move_words import cards_taken, name_move_shortly, short_name
from game.i18n.unsure_words import unsure_template
from game.problem import N_, with_figures

_FEW = 3  # cards: of more, nobody would say "only"
_MOST_RANKS = 4
_PLAY_NEXT = (SeatRelation.ONLY_RIVAL, SeatRelation.NEXT)
_PLAIN_IN_TENTHS = 0.15
_CLAUSES = {
    Motive.SWEEPS: N_("you sweep the table"),
    Motive.FORGOES_SWEEP: N_("you pass up a sweep"),
    Motive.TAKES_CARD: N_("you win {card}"),
    Motive.LEAVES_CARD: N_("you leave {card} on the table"),
    Motive.BANKS_CARD: N_("you bring {card} home"),
    Motive.HOLDS_CARD: N_("you still have to bring {card} home"),
    Motive.SETTLES_POINT: N_("that is enough to win {point}"),
    Motive.LEAVES_POINT_OPEN: N_("you do not yet make sure of {point}"),
    Motive.TAKES_FEWER_SEVENS: N_("you pass up a seven"),
    Motive.IMPROVES_PRIME: N_("{card} helps you win {point}"),
    Motive.FORGOES_PRIME: N_("you go without {card}, which would help you win {point}"),
    Motive.TAKES_COIN: N_("{card} counts towards the point for {coins}"),
    Motive.TAKES_COINS: N_("you pick up {count} {coins}"),
    Motive.TAKES_NO_COINS: N_("you pick up no {coins}"),
    Motive.TAKES_FEWER_COINS: N_("you pick up fewer {coins}"),
    Motive.TAKES_CARDS: N_("you pick up {count} cards"),
    Motive.TAKES_FEWER_CARDS: N_("you pick up only {count} cards"),
    Motive.TAKES_NOTHING: N_("you pass up a capture"),
    Motive.ELEVEN: N_("you leave {total}, and eleven or more cannot be swept"),
    Motive.UNDER_FIVE: N_("you leave {total}, and under 5 cannot be swept"),
    Motive.OVER_FOURTEEN: N_("you leave {total}, and over 14 cannot be swept"),
    Motive.DEAD_TOTAL: N_("you leave {total}, and the next player has no card to sweep it"),
    Motive.NEXT_CANNOT_SWEEP: N_("the next player cannot sweep"),
    Motive.NEXT_CAN_SWEEP: N_("the next player can sweep"),
    Motive.NEXT_CANNOT_TAKE_CARD: N_("the next player cannot take {card}"),
    Motive.NEXT_CAN_TAKE_CARD: N_("the next player can take {card}"),
    Motive.NOTHING_FOR_A_SEVEN: N_("the next player can take nothing with a 7"),
    Motive.NEXT_CANNOT_CAPTURE: N_("the next player can take nothing"),
    Motive.FEWER_UNSEEN_CAPTURE: N_("you leave the next player fewer chances to capture"),
    Motive.NEXT_CAN_CAPTURE: N_("the next player has a capture"),
    Motive.MULINELLO: N_("they must lay a card for your partner, which can start a mulinello"),
    Motive.KEEPS_CARD: N_("you keep {card} off the table"),
    Motive.LAYS_CARD: N_("you put {card} at risk"),
    Motive.KEEPS_ACE: N_("you keep {card} to take a whole table later"),
    Motive.SPENDS_ACE: N_("you use up {card}, which could take a whole table later"),
    Motive.KEEPS_A_SEVEN: N_("you keep a 7 while {card} is still out"),
    Motive.SPENDS_LAST_SEVEN: N_("you use up your only 7 while {card} is still out"),
    Motive.PREPARES_CAPTURE: N_("next turn you could take {cards} with {card}"),
    Motive.FORGOES_CAPTURE: N_("you give up the chance to take {cards} with {card} next turn"),
    Motive.TAKES_IT_BACK: N_("you lay from a pair, and keep {card} to take it back"),
    Motive.PREPARES_NOTHING: N_("you set up no capture for {card} in your hand"),
    Motive.PREPARES_LESS: N_("you leave yourself less to take next turn"),
    Motive.FEWER_SWEEP_CHANCES: N_("you give your side less chance of a sweep next turn"),
    Motive.SETS_TRAP: N_("if they take just {target}, you sweep with {card}"),
    Motive.SETS_PARTNERS_TRAP: N_(
        "if they take just {target}, your partner may sweep with {ranks}"
    ),
    Motive.SETS_DOUBLE_TRAP: N_("if they take either card that is left, your partner may sweep"),
    Motive.FEW_SAFE_LAYS: N_("if they lay anything but {ranks}, your partner may sweep"),
    Motive.MORE_SAFE_LAYS: N_("you leave them more cards to lay with no fear of a sweep"),
    Motive.SWEEP_CHANCES: N_("their next card is likelier to give you a sweep"),
    Motive.KEEPS_CHOICE: N_("you keep more different ranks to capture with"),
    Motive.NARROWS_CHOICE: N_("you keep fewer different ranks to capture with"),
    Motive.LAST_OF_RANK: N_("{card} can wait, as only you can pair it"),
    Motive.TAKES_TOO_SOON: N_("{card} could have waited, as only you can pair it"),
    Motive.MORE_UNSEEN_CAPTURE: N_("you leave the next player more chances to capture"),
    Motive.ONLY_YOU_PAIR: N_("only you can pair it"),
    Motive.NOBODY_PAIRS: N_("no card is left to pair it"),
    Motive.RETURNS_PARTNERS_CARD: N_("you return your partner’s rank"),
    Motive.IGNORES_PARTNERS_CARD: N_("you do not return your partner’s rank"),
    Motive.UNPAIRS: with_figures(
        N_("you unpair ranks against the dealer (spariglio)"),
        plain=N_("you make the last capture harder for the dealer to get"),
    ),
    Motive.LEAVES_PAIRED: with_figures(
        N_("you leave more ranks paired, which suits the dealer"),
        plain=N_("you make the last capture easier for the dealer to get"),
    ),
    Motive.PAIRS_AGAIN: with_figures(
        N_("you pair ranks up again, which suits the dealer’s side"),
        plain=N_("you make the last capture easier for your side to get"),
    ),
    Motive.KEEPS_PAIRED: with_figures(
        N_("you unpair no more ranks, which suits the dealer’s side"),
        plain=N_("you keep your side’s chances of the last capture"),
    ),
    Motive.LEAVES_UNPAIRED: with_figures(
        N_("you leave more ranks unpaired, which hurts the dealer’s side"),
        plain=N_("you make the last capture harder for your side to get"),
    ),
    Motive.KEEPS_LAST_CAPTURE: N_("you keep {card} for the last capture"),
    Motive.LAYS_IN_TIME: N_("this is your partner’s last chance to take {card}"),
    Motive.KEEPS_TOO_LONG: N_("you keep {card} until it is too late for your partner to take it"),
    Motive.LAST_CAPTURE: N_("you get the last capture"),
    Motive.LEFTOVERS: N_("you get the last capture, and the leftovers with it"),
    Motive.LOSES_LAST_CAPTURE: N_("they get the last capture"),
    Motive.WINS_IN_THE_END: N_("in the end you win {point}"),
    Motive.DENIES_IN_THE_END: N_("in the end they miss {point}"),
    Motive.LIKELIER_TO_WIN: N_("you are likelier to get {point}"),
    Motive.LIKELIER_TO_DENY: N_("they are less likely to get {point}"),
    Motive.LIKELIER_TO_COST: N_("you are less likely to get {point}"),
    Motive.LIKELIER_TO_CONCEDE: N_("they are likelier to get {point}"),
    Motive.LIKELIER_CARD: N_("you more often end up with {card}"),
    Motive.UNLIKELIER_CARD: N_("you less often end up with {card}"),
    Motive.LIKELIER_LAST: N_("you more often get the last capture"),
    Motive.UNLIKELIER_LAST: N_("you less often get the last capture"),
    Motive.ENDS_WITH_CARD: N_("your side gets {card}"),
    Motive.ENDS_WITHOUT_CARD: N_("your side does not get {card}"),
    Motive.COSTS_IN_THE_END: N_("in the end you miss {point}"),
    Motive.CONCEDES_IN_THE_END: N_("in the end they win {point}"),
    Motive.TAKES_SCORERS: N_("you pick up {count} aces and court cards, at a point each"),
    Motive.TAKES_FEWER_SCORERS: N_("you pick up fewer aces and court cards, at a point each"),
    Motive.COMPLETES_SET: N_("you complete {point}"),
    Motive.BREAKS_SET: N_("they cannot complete {point}"),
    Motive.OPENS_FROM_A_PAIR: N_("you lay from a pair, and keep that rank to capture with"),
    Motive.SHORT_RANK: N_("you hold fewer of that rank to take it back with"),
    Motive.PARTNER_MAY_SWEEP: N_("the next card laid is likelier to give your partner a sweep"),
    Motive.LEVEL: N_("just as good: {moves}"),
    Motive.SAME_RESULT: N_("just as good: {moves}"),
    Motive.TAKES_IT_FIRST: N_("if you wait, they may get {card} first"),
    Motive.AVOIDS_OPENING: N_("{move} would let {taker} take {taken}"),
    Motive.OPENS_CAPTURE: N_("you let {taker} take {taken}"),
    Motive.READ_SWEEP: N_("{evidence}, and only {taker} can sweep"),
    Motive.READ_SAFE: N_("{evidence}, the card that would take {taken}"),
    Motive.READ_PARTNER: N_("{evidence}, and could then take {taken}"),
    Motive.READ_THREAT: N_("{evidence}; {move} would let {taker} take {taken}"),
    Motive.READ_FAVOURS: N_("{move} looks right by counting alone, but {evidence}"),
    Motive.READ_AGAINST: N_(
        "{move} looks right by counting alone, but not after the earlier moves"
    ),
    Motive.IGNORES_READING: N_("{move} is better: {evidence}"),
    Motive.WINS_OUTRIGHT: N_("you win the match outright"),
    Motive.FORGOES_OUTRIGHT: N_("you pass up winning the match outright"),
    Motive.WINS_BY_FORCE: N_("you are sure to win the match"),
    Motive.LETS_WIN_SLIP: N_("you pass up a sure win of the match"),
    Motive.SAVES_MATCH: N_("{move} would lose the match to the best replies"),
    Motive.LOSES_BY_FORCE: N_("you lose the match to the best replies"),
    Motive.SUITS_THE_SCORE: N_("at this score, {move} is less likely to win the match"),
    Motive.IGNORES_THE_SCORE: N_("at this score, you are less likely to win the match"),
    Motive.LEVEL_BUT_RICHER: N_("{move} is as good for the match, and scores more this round"),
    Motive.ONLY_MOVE: N_("it is the only move"),
    Motive.AHEAD: with_figures(
        N_("{move} does {points} points worse"), plain=N_("{move} does less well")
    ),
    Motive.LEVEL_WITH_BEST: N_("no other move is clearly better"),
    Motive.TOO_CLOSE_TO_CALL: N_("it may be worse than the best move, but not clearly"),
    Motive.BEHIND_BEST: with_figures(
        N_("it does {points} points worse than the best move"), plain=N_("another move does better")
    ),
}
_OF_A_KIND = {
    2: N_("you hold another to take it back with"),
    3: N_("you hold two more to take it back with"),
    4: N_("you hold the other three, so only you can pair it"),
}
_WHERE_LOWEST_WINS = {
    Motive.SWEEPS: N_("you make an unwanted sweep"),
    Motive.FORGOES_SWEEP: N_("you avoid a sweep"),
    Motive.TAKES_CARD: N_("you are saddled with {card}"),
    Motive.BANKS_CARD: N_("you are saddled with {card}"),
    Motive.TAKES_COIN: N_("you are saddled with {card}"),
    Motive.HOLDS_CARD: N_("you keep {card} out of your pile"),
    Motive.TAKES_NOTHING: N_("you avoid capturing"),
    Motive.PREPARES_CAPTURE: N_("you may then have to take {cards} with {card}"),
    Motive.PREPARES_NOTHING: N_("you leave nothing that {card} in your hand would have to take"),
    Motive.PREPARES_LESS: N_("you leave less that you would have to take next turn"),
    Motive.KEEPS_CARD: N_("you still have to shed {card}"),
    Motive.LAYS_CARD: N_("you shed {card}, which they may have to take"),
    Motive.LEAVES_CARD: N_("you keep {card} out of your pile"),
    Motive.IMPROVES_PRIME: N_("you are saddled with {card}"),
    Motive.FORGOES_PRIME: N_("you keep {card} out of your pile"),
    Motive.TAKES_COINS: N_("you are saddled with {count} {coins}"),
    Motive.TAKES_CARDS: N_("you are saddled with {count} cards"),
    Motive.LIKELIER_TO_WIN: N_("you are likelier to be saddled with {point}"),
    Motive.LIKELIER_TO_COST: N_("you are less likely to be saddled with {point}"),
    Motive.LIKELIER_TO_DENY: N_("they are less likely to be saddled with {point}"),
    Motive.LIKELIER_TO_CONCEDE: N_("they are likelier to be saddled with {point}"),
    Motive.WINS_IN_THE_END: N_("in the end you are saddled with {point}"),
    Motive.SETTLES_POINT: N_("in the end you are saddled with {point}"),
    Motive.COSTS_IN_THE_END: N_("in the end you escape {point}"),
    Motive.DENIES_IN_THE_END: N_("in the end they escape {point}"),
    Motive.CONCEDES_IN_THE_END: N_("in the end they are saddled with {point}"),
}
_OF_SWEEPS = {
    Motive.LIKELIER_TO_WIN: N_("your side is likelier to sweep later on"),
    Motive.LIKELIER_TO_COST: N_("your side is less likely to sweep later on"),
    Motive.LIKELIER_TO_DENY: N_("they are less likely to sweep later on"),
    Motive.LIKELIER_TO_CONCEDE: N_("they are likelier to sweep later on"),
    Motive.WINS_IN_THE_END: N_("in the end you get more sweeps"),
    Motive.COSTS_IN_THE_END: N_("in the end you get fewer sweeps"),
    Motive.DENIES_IN_THE_END: N_("in the end they get fewer sweeps"),
    Motive.CONCEDES_IN_THE_END: N_("in the end they get more sweeps"),
}
_FOR_A_PRIZE = {
    Category.ACES_AND_COURTS: N_("{claim}, and each ace or court card is a point"),
    Category.TRENTE: N_("{claim}, which matters for the trente"),
    Category.RE_BELLO: N_("{claim}, and the re bello is a point"),
}
_POINTS = {
    Category.CARDS: N_("the point for cards"),
    Category.COINS: N_("the point for {coins}"),
    Category.PRIMIERA: N_("the primiera"),
    Category.SETENTA: N_("the setenta"),
    Category.BARMILA: N_("the barmila"),
    Category.SEVENS: N_("the point for sevens"),
    Category.NAPOLA: N_("the napola"),
    Category.GRANDE: N_("the grande"),
    Category.TRENTE: N_("points for the trente"),
    Category.ACES_AND_COURTS: N_("points for aces and courts"),
    Category.PONINO: N_("the ponino"),
    Category.RE_BELLO: N_("the re bello"),
    Category.ALL_SEVENS: N_("all four sevens"),
    Category.ALL_COINS: N_("all ten {coins}"),
    Category.SWEEPS: N_("a sweep"),
}


def clause_of(reason: Reason, names: CardNames) -> str:
    """With no capital and no full stop."""
    claim = _claim(reason, names)
    if reason.odds:
        claim = either(_with_odds(claim, reason.odds, reason.category), claim)
    if reason.is_unavoidable:
        return _("{claim}, whatever you play").format(claim=claim)
    if reason.is_shared and (reason.moves or reason.motive is Motive.LEVEL_BUT_RICHER):
        return with_the_same_risk(claim, names)
    if reason.is_shared and not reason.move:
        return _("{claim}, but the best move is no safer").format(claim=claim)
    if reason.is_no_safer_kept:
        return _("{claim}, which is no safer in your hand").format(claim=claim)
    if reason.outcome:
        return _("{claim}, so {outcome}").format(
            claim=claim, outcome=clause_of(reason.outcome, names)
        )
    if reason.prize:
        template = _FOR_A_PRIZE.get(reason.prize, N_("{claim}, which matters for {point}"))
        return _(template).format(claim=claim, point=_point(reason.prize, reason, names))
    return claim


def with_the_same_risk(claim: str, names: CardNames) -> str:
    return names.fill(_("{claim}, but risks a sweep too"), claim=claim)


def _with_odds(claim: str, odds: tuple[float, float], line: Category | None) -> str:
    if line is Category.SWEEPS:
        digits = 1 if abs(odds[0] - odds[1]) >= _PLAIN_IN_TENTHS else 2
        own, other = (decimal(max(0.0, each), digits) for each in odds)
        template = _("{claim} (on average {own} this round, against {other})")
    else:
        own, other = (percent(min(max(each, 0.0), 1.0)) for each in odds)
        template = _("{claim} ({own} against {other})")
    return claim if own == other else template.format(claim=claim, own=own, other=other)


def _claim(reason: Reason, names: CardNames) -> str:
    card = reason.move.card if reason.move else reason.card
    return names.fill(
        unsure_template(reason) if reason.is_unsure else _template(reason),
        card=card and names.card(card),
        cards=reason.move and cards_taken(reason.move, names),
        taker=reason.reply and names.any_of_rank(reason.reply.card),
        taken=reason.reply and _taken(reason.reply, reason, names),
        target=reason.target and names.card(reason.target),
        point=reason.category and _point(reason.category, reason, names),
        move=reason.move and name_move_shortly(reason.move, names, reason.lookalikes),
        moves=_any_of_the_moves(reason, names),
        ranks=_any_of([names.any_of_rank(each) for each in reason.ranks]),
        evidence=reason.evidence and evidence_clause(reason.evidence, names),
        coins=names.suit(Suit.COINS),
        count=reason.count,
        total=reason.total,
        points=decimal(reason.points),
    )


def _any_of_the_moves(reason: Reason, names: CardNames) -> str:
    """As in "taking the King, laying the 6 or the 2"."""
    if len(reason.moves) > _FEW or sum(len(move.take) for move in reason.moves[1:]) > 1:
        return _("several other moves")
    moves = sorted(reason.moves, key=lambda move: not move.take)
    return _any_of(
        [
            short_name(move.card, names, reason.lookalikes)
            if place and not moves[place - 1].take
            else name_move_shortly(move, names, reason.lookalikes)
            for place, move in enumerate(moves)
        ]
    )


def _any_of(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{others} or {last}").format(others=", ".join(items[:-1]), last=items[-1])


def _taken(reply: Move, reason: Reason, names: CardNames) -> str:
    has_twins = len({card.value for card in reply.take}) == 1 < len(reply.take)
    is_named_twice = has_twins or (reason.evidence is not None and _is_a_pair(reply))
    needs_suits = is_named_twice or (reason.lookalikes - {SEVEN_OF_COINS}).intersection(reply.take)
    return listed([names.card(card) if needs_suits else names.short(card) for card in reply.take])


def _is_a_pair(reply: Move | None) -> bool:
    return reply is not None and [card.value for card in reply.take] == [reply.card.value]


def _is_the_same_capture(reason: Reason) -> bool:
    """Whether the evidence has already said what its card would take."""
    reply, evidence = reason.reply, reason.evidence
    if reply is None or evidence is None:
        return False
    return set(reply.take) == set(evidence.cards) or _is_a_pair(reply)


def _point(category: Category, reason: Reason, names: CardNames) -> str:
    if category is Category.SEVEN_OF_COINS:
        return names.card(SEVEN_OF_COINS)
    if category is Category.NAPOLA and reason.has_grande:
        return _("the piccola")
    return names.fill(_(_POINTS[category]), coins=names.suit(Suit.COINS))


def _template(reason: Reason) -> str:
    motive, count = reason.motive, reason.count
    match motive:
        case Motive.TAKES_SEVENS:
            return ngettext(
                "you get a seven towards {point}", "you get {count} sevens towards {point}", count
            )
        case Motive.AVOIDS_OPENING if _is_a_pair(reason.reply):
            if takes_only_the_card_laid(reason):
                return _("{move} would let them pair it")
            return _("{move} would leave them {taken}")
        case Motive.AVOIDS_OPENING if takes_only_the_card_laid(reason):
            return _("{move} would let {taker} take it")
        case Motive.LAYS_CARD if reason.is_named and reason.card and not reason.lowest_wins:
            if reason.card == SEVEN_OF_COINS or reason.prize:
                return _("you risk losing it")
            if reason.card.value == SEVEN:
                return _("you put a seven at risk")
            is_coin = reason.card.suit is Suit.COINS
            return _("you put one of your {coins} at risk") if is_coin else _("you risk losing it")
        case Motive.OPENS_CAPTURE if _is_a_pair(reason.reply):
            return _("you let them pair {taken}")
        case _ if motive in _OF_SWEEPS and reason.category is Category.SWEEPS:
            return _(_OF_SWEEPS[motive])
        case Motive.SWEEP_CHANCES if 0 < len(reason.ranks) <= _MOST_RANKS:
            return _("if they lay {ranks}, you can sweep")
        case Motive.PARTNER_MAY_SWEEP if 0 < len(reason.ranks) <= _MOST_RANKS:
            return _("if they lay {ranks}, your partner may sweep")
        case Motive.FEW_SAFE_LAYS if not reason.ranks:
            return _("whatever they lay, your partner may sweep")
        case Motive.READ_THREAT if reason.is_sweep:
            return _("{evidence}; {move} would let {taker} sweep")
        case Motive.READ_THREAT if _is_a_pair(reason.reply) and takes_only_the_card_laid(reason):
            return _("{evidence}; better not to lay {card}")
        case Motive.READ_SWEEP if reason.evidence and reason.evidence.holds:
            return _("{evidence}, the only card that can sweep")
        case Motive.READ:
            return "{evidence}"
        case Motive.READ_SAFE if _is_the_same_capture(reason):
            return "{evidence}"
        case Motive.READ_SAFE if reason.evidence and reason.evidence.role not in _PLAY_NEXT:
            return _("{evidence}; that lowers the risk of losing {taken}")
        # In a match as good as over, the worse move may cost nothing.
        case Motive.AHEAD if not round(reason.points, 1):
            return _("{move} does less well")
        case Motive.BEHIND_BEST if not round(reason.points, 1):
            return _("another move does better")
        case Motive.LONG_RANK:
            return _(_OF_A_KIND.get(count, _OF_A_KIND[2]))
        case Motive.UNSEEN_CAN_SWEEP:
            return ngettext("one unseen card can sweep", "{count} unseen cards can sweep", count)
        case Motive.FEWER_UNSEEN_SWEEP if count > _FEW:
            return _("fewer of the unseen cards can sweep")
        case Motive.FEWER_UNSEEN_TAKE_CARD if count > _FEW:
            return _("you make it harder for them to take {card}")
        case Motive.FEWER_UNSEEN_SWEEP:
            return ngettext(
                "only one unseen card can sweep", "only {count} unseen cards can sweep", count
            )
        case Motive.UNSEEN_CAN_TAKE_CARD:
            return ngettext(
                "one unseen card can take {card}", "{count} unseen cards can take {card}", count
            )
        case Motive.FEWER_UNSEEN_TAKE_CARD:
            return ngettext(
                "only one unseen card can take {card}",
                "only {count} unseen cards can take {card}",
                count,
            )
        case Motive.SAFER_TO_LAY if not count:
            return _("the next player cannot take the card that you lay")
        case Motive.SAFER_TO_LAY if count > _FEW:
            return _("fewer unseen cards can take the card that you lay")
        case Motive.SAFER_TO_LAY:
            return ngettext(
                "only one unseen card can take the card that you lay",
                "only {count} unseen cards can take the card that you lay",
                count,
            )
    return _((reason.lowest_wins and _WHERE_LOWEST_WINS.get(motive)) or _CLAUSES[motive])
