"""Who has won a match, from the totals at the end of a round."""

from game.engine.rules import ONE_ROUND, Rules
from game.engine.scoring import RoundScore, point_difference
from game.engine.seating import Side


def winners_of(rules: Rules, totals: tuple[int, ...], last: RoundScore) -> tuple[Side, ...]:
    """As `decide`, with the cards of the round just ended that win outright or break a tie."""
    if last.outright_winner is not None:
        return (last.outright_winner,)
    leaders = decide(rules, totals)
    return tuple(side for side in leaders if side == last.tie_winner) or leaders


def decide(rules: Rules, totals: tuple[int, ...]) -> tuple[Side, ...]:
    """The winners at the end of a round with these totals; empty if another round is due."""
    if max(totals) < rules.target:
        return ()
    best = min(totals) if rules.lowest_wins else max(totals)
    leaders = tuple(side for side, total in enumerate(totals) if total == best)
    if rules.target == ONE_ROUND:
        return leaders
    is_clear = point_difference(rules, totals, leaders[0]) > rules.win_by_two
    return leaders if is_clear else ()
