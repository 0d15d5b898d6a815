"""Puts a phrase or a problem into the player's language, with the deck's names for its cards."""

from dataclasses import replace

from game.controller.phrases import (
    Brief,
    Deduction,
    Figure,
    Instruction,
    Level,
    MatchProgress,
    Phrase,
    Read,
    Reasons,
    Recommendation,
)
from game.controller.play.sight import Remark
from game.engine.cards import Card, Suit
from game.engine.moves import IllegalMove, Move
from game.i18n.advice import brief, explain, recommend
from game.i18n.card_names import CardNames
from game.i18n.deduction_words import tell_deduction
from game.i18n.evidence_words import tell_evidence
from game.i18n.language import _, capitalised, current_language, decimal
from game.i18n.match_words import progress_line
from game.i18n.move_words import describe_move, order_move
from game.i18n.narration import level_name
from game.i18n.refusals import tell_refusal
from game.problem import Problem


def say(phrase: Phrase, names: CardNames) -> str:
    values = {key: _told(value, names) for key, value in phrase.values}
    return capitalised(names.fill(_(phrase.template), **values))


def describe_problem(problem: Problem) -> str:
    names = CardNames(french_coins="diamonds" if problem.french_suits else None)
    values = {key: _told(value, names) for key, value in problem.values.items()}
    return _(problem.template).format(**values)


def _told(value: object, names: CardNames) -> object:
    match value:
        case Phrase():
            return say(value, names)
        case Problem():
            return describe_problem(value)
        case IllegalMove():
            return tell_refusal(value, names)
        case Card():
            return names.card(value)
        case Suit():
            return names.suit(value)
        case Move():
            return describe_move(value, names)
        case Level(level):
            return level_name(level)
        case Figure(number, digits, signed):
            return decimal(number, digits, signed=signed)
        case Reasons(advice):
            return explain(replace(advice, line=()), names)  # the table shows the line
        case Brief(advice):
            return brief(advice, names)
        case Instruction(advice):
            return capitalised(order_move(advice.move, names, advice.lookalikes)) + "."
        case Recommendation(advice):
            return recommend(advice, names)
        case Read(evidence):
            return tell_evidence(evidence, names)
        case Deduction(advice):
            return tell_deduction(advice, names)
        case MatchProgress(rules, round_number):
            facts = [progress_line(rules, round_number)]
            if names.french_coins:
                facts.append(capitalised(_("{coins} score").format(coins=names.suit(Suit.COINS))))
            return " · ".join(facts)
    return value


def remark_text(remark: Remark, names: CardNames) -> str:
    return names.fill(remark.texts.get(current_language(), remark.texts["en"]))
