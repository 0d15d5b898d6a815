"""A character's remark, in the language in force."""

from game.controller.reactions import Remark
from game.i18n.card_names import CardNames
from game.i18n.language import current_language


def remark_text(remark: Remark, names: CardNames) -> str:
    return names.fill(remark.texts.get(current_language(), remark.texts["en"]))
