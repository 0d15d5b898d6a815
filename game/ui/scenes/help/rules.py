"""The rules in force, with pictured examples."""

from game.engine.rules import Rules
from game.engine.seating import Seating
from game.i18n.house_words import describe_changes
from game.i18n.language import _
from game.i18n.match_words import game_name
from game.i18n.rulebook import Example, Paragraph, rulebook
from game.rulesets.catalogue import catalogue
from game.rulesets.house import house_changes
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Style
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Icon, Spinner
from game.ui.widgets.label import Label, heading
from game.ui.widgets.layout import Column, Flow, Padded, Panel, Row, Sized
from game.ui.widgets.pictures import CardRow


def paragraph_widget(
    art: CardArt, paragraph: Paragraph, card_height: float = 120, align: float = 0
) -> Widget:
    parts: list[Widget | None] = [
        Label(paragraph.title, Style.BOLD, "accent", align) if paragraph.title else None,
        Label(paragraph.text, align=align),
    ]
    if paragraph.cards:
        cards = CardRow(art, paragraph.cards, card_height, captions=paragraph.captions, align=align)
        parts.append(Padded(cards, 4, 6))
    if paragraph.examples:
        parts.append(Padded(Flow([_example(art, each) for each in paragraph.examples], 26), 4, 8))
    return Column(parts, 2)


def _example(art: CardArt, example: Example) -> Widget:
    left = [card for card in example.table if card not in example.take]
    table = CardRow(art, example.table, 96, picked=example.take, faded=left, spread=1.16)
    return Row([CardRow(art, [example.card], 96), Icon("arrow", 26, "accent"), table], 10)


class RulesScene(Page):
    """With `browsing`, the other games can be leafed through."""

    widest = 880
    first_focus = "back"

    def __init__(
        self,
        shell: Shell,
        rules: Rules,
        seating: Seating,
        house_name: str = "",
        *,
        browsing: bool = False,
    ) -> None:
        super().__init__(shell)
        self._rules = rules
        self._seating = seating
        self._house_name = house_name
        self._browsing = browsing

    def title(self) -> str:
        return _("Rules: {game}").format(game=game_name(self._rules))

    def introduction(self) -> str:
        return self.layer.root.spoken()

    def body(self) -> Widget:
        art, panels = self.display.art(self._rules.id), []
        if changes := house_changes(catalogue()[self._rules.id], self._rules):
            title = " · ".join(filter(None, [_("House rules"), self._house_name]))
            lines = map(Label, describe_changes(changes, art.deck.names))
            panels.append(Panel(Column([heading(title), *lines], 4), marked=True))
        for title, paragraphs in rulebook(self._rules, self._seating, art.deck.names).items():
            parts = [paragraph_widget(art, paragraph) for paragraph in paragraphs]
            panels.append(Panel(Column([heading(title), *parts]), 22))
        return Column(panels, 14)

    def footer(self) -> Widget | None:
        if not self._browsing:
            return None
        games = {key: _(each.name) for key, each in catalogue().items()}
        spinner = Spinner("game", _("Game"), games, self._rules.id, self._turn_to)
        return Flow([Sized(spinner, 320)], align=0.5)

    def _turn_to(self, rules_id: str) -> None:
        rule_set = catalogue()[rules_id]
        self._rules, self._seating = rule_set.rules, rule_set.seatings[0]
        self.refresh()
