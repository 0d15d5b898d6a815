"""What a search is given, and what it gives back."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.rules import Category


@dataclass(frozen=True, slots=True)
class Profile:
    """What training has learnt about one kind of game."""

    policy: tuple[float, ...]  # the weights of `kernel.terms`
    pace: float  # the points that a side makes in a round
    round_variance: float  # of a round's point difference
    network: object = None  # the kernel's `Network`, if one was trained for these rules


@dataclass(frozen=True, slots=True)
class Plan:
    """How hard to search. Nothing here is a time, so a level plays alike on every computer."""

    worlds: int  # guesses at the unseen cards; 0 rates the moves and no more
    work_limit: float  # moves looked at, in all
    least_batches: int = 0  # of worlds, played whatever the work
    shortlist: int = 0  # search only so many best-rated moves; 0 for all
    cut: float = 0.0  # drop a move this many standard errors behind; 0 for never
    trust: float = 1e-6  # how many worlds a move's rating counts for
    horizon: int = 0  # cards played out before Scopone's network judges; 0 plays them all

    # The last hand between two sides, where guessed worlds are solved as well as played out.
    ending_cards: int = 0  # from so many cards to play
    ending_work: float = 0.0  # moves looked at in solving, on top of `work_limit`

    # The players of imagined rounds.
    noise: float = 0.1  # points by which they may misjudge a move
    hasty: float = 0.0  # the share of opponents who grab without a thought for what they leave

    # Reading the moves of the real ones.
    temperature: float = 0.14  # points by which a move is better when it is e times as likely
    eagerness: float = 0.0  # points by which they may overrate any capture
    whim: float = 0.02  # the likelihood left to a move that makes no sense

    # The coach's values are point differences even in a match, and come with `Prospects`.
    is_for_the_coach: bool = False
    counts_lines: bool = False


class Prospects(NamedTuple):
    """Of one move, for the searching side."""

    wins: list[float]  # the chance of winning the match, in each batch; none outside a match
    match_worth: float  # in points, so that one is worth about 1 where the match is level
    rounds: int  # how many were played to the last card, for the lines
    ours: dict[Category, float]  # the chance of winning each line, or the number of sweeps
    theirs: dict[Category, float]  # that another side wins it, or the best rival's sweeps
    cards: dict[Card, float]  # the chance of ending with each; none on a crowded table
    last_capture: float  # the chance of making it


class Findings(NamedTuple):
    """The lists follow the order of the moves."""

    best: int
    ratings: list[float]  # at a glance
    values: list[float]  # by search
    errors: list[float]  # of the difference from the best
    worlds: int
    is_exact: bool
    contenders: list[int]  # the moves that were searched to the end; the others' values are stale
    prospects: list[Prospects]  # only for the coach
