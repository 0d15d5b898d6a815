"""The pages that a lesson shows before and after its round."""

from dataclasses import replace

from game.engine.rules import Bonuses, Rules, UnderTen
from game.i18n.card_names import CardNames
from game.i18n.language import _
from game.i18n.rulebook import Paragraph, the_pack, the_scoring
from game.model.lessons import Topic


def page_title(topic: Topic) -> str:
    return _("The cards") if topic in (Topic.SUITS, Topic.COURTS) else _("Scoring")


def page(topic: Topic, rules: Rules, names: CardNames) -> list[Paragraph]:
    suits, courts = the_pack(names)
    aim = _("The aim is to capture cards into your pile. You are joining a round near its end.")
    scoring = list(the_scoring(rules, names))
    prime = [each for each in scoring if each.captions]  # its values need a page of their own
    plain = replace(rules, bonuses=Bonuses.NONE, under_ten=UnderTen.NONE)
    points = [each for each in the_scoring(plain, names) if each.title and each not in prime]
    return {
        Topic.SUITS: [suits],
        Topic.COURTS: [courts, Paragraph(aim)],
        Topic.POINTS: points,
        Topic.PRIME: prime,
        Topic.BONUSES: [each for each in scoring if each.title and each not in points + prime],
    }[topic]
