"""Every position of a recorded round."""

from game.engine.match import Record
from game.engine.state import State, Step, apply, start_round


def round_states(record: Record, round_index: int) -> list[tuple[State, list[Step]]]:
    """The deal, then each move. Item `n` is the position in which move `n` was chosen."""
    number = range(len(record.rounds))[round_index]
    dealer = (record.first_dealer + number) % record.seating.players
    states = [start_round(record.rules, record.seating, record.rounds[number].deck, dealer)]
    for move in record.rounds[number].moves:
        states.append(apply(states[-1][0], move))
    return states
