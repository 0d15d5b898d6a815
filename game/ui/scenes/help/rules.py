"""The rules in force, as a booklet with pictured examples."""

from dataclasses import replace

from game.engine.rules import Rules
from game.engine.seating import Seating
from game.i18n.house_words import describe_changes
from game.i18n.language import _
from game.i18n.match_words import game_name
from game.i18n.rulebook import Example, Paragraph, rulebook
from game.rulesets.catalogue import by_family, catalogue
from game.rulesets.house import house_changes
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Style
from game.ui.shell.game_picker import GamePicker
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Icon, Spinner, index_tabs, small_button
from game.ui.widgets.facing_pages import FacingPages
from game.ui.widgets.label import Label, heading
from game.ui.widgets.layout import Column, Flow, Padded, Panel, Row, Scroll, Sized, Space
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
    table = CardRow(art, example.table, 100, picked=example.take, faded=left, spread=1.16)
    return Row([CardRow(art, [example.card], 100), Icon("arrow", 26, "accent"), table], 10)


def _block(art: CardArt, paragraph: Paragraph) -> Widget:
    """A few cards that need no captions stand beside their words."""
    if not 0 < len(paragraph.cards) < 8 or paragraph.captions:
        return paragraph_widget(art, paragraph, 104 if len(paragraph.cards) < 5 else 76)
    words = paragraph_widget(art, replace(paragraph, cards=()))
    return Row([words.growing(), CardRow(art, paragraph.cards, 76, spread=0.6)], 14)


class RulesScene(Page):
    """With `browsing`, the other games can be leafed through."""

    widest = 1060
    first_focus = "next"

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
        self._spread = 0
        self._is_last = self._offers_done = False

    @property
    def rules_id(self) -> str:
        return self._rules.id

    def title(self) -> str:
        return _("Rules: {game}").format(game=game_name(self._rules))

    def introduction(self) -> str:
        return self.layer.root.spoken()

    def tabs(self) -> Widget:
        names = {str(n): next(iter(spread)) for n, spread in enumerate(self._spreads())}
        return index_tabs(_("Rules"), names, str(self._spread), lambda n: self._open_at(int(n)))

    def body(self) -> Widget:
        art, blocks = self.display.art(self._rules.id), list[Widget]()
        changes = house_changes(catalogue()[self._rules.id], self._rules)
        if self._browsing and self._spread == 0:
            blocks.append(Label(_(catalogue()[self._rules.id].summary), Style.BOLD))
        if changes and self._spread == 0:
            title = " · ".join(filter(None, [_("House rules"), self._house_name]))
            lines = map(Label, describe_changes(changes, art.deck.names))
            blocks.append(Panel(Column([heading(title), *lines], 4), marked=True))
        for title, paragraphs in self._spreads()[self._spread].items():
            first, *others = (_block(art, each) for each in paragraphs)
            blocks += [Column([Label(title, Style.TITLE, "accent"), first], 4), *others]
        return Padded(FacingPages(blocks), 10, 0)

    def footer(self) -> Widget:
        games = {each.id: _(each.name) for family in by_family().values() for each in family}
        spinner = Spinner("game", _("Game"), games, self._rules.id, self._turn_to)
        self._is_last = self._spread == len(self._spreads()) - 1
        text = _("Done") if self._offers_done else _("Next")
        onward = Button(text, self._go_on, "next", primary=True, padding=(26, 7))
        browse = [Sized(spinner, 250), small_button(_("All games") + "…", self._pick, "games")]
        return Row([*(browse if self._browsing else []), Space().growing(), onward])

    def update(self, seconds: float) -> None:
        """The wheel and the keys also reach the end, and rebuild nothing."""
        if self._offers_done != (self._is_last and not self._has_more_below):
            self._offers_done = not self._offers_done
            self.refresh()

    @property
    def _has_more_below(self) -> bool:
        scroll = self.layer.scroll
        margin = self.display.theme.px(Scroll.MARGIN)
        return scroll is not None and scroll.hidden - scroll.offset > margin

    def _go_on(self) -> None:
        """Down the page, and only from its foot to the next."""
        if (scroll := self.layer.scroll) and self._has_more_below:
            scroll.scroll_by(scroll.rect.height * 0.8)
            shown = (e for e in scroll.walk() if not e.children and scroll.rect.colliderect(e.rect))
            self.voice.speech.say(" ".join(each.spoken() for each in shown), interrupt=True)
        elif self._is_last:
            self.back()
        else:
            self._open_at(self._spread + 1)

    def _pick(self) -> None:
        self.stack.push(GamePicker(self.shell, self._rules.id, self._turn_to))

    def _spreads(self) -> list[dict[str, list[Paragraph]]]:
        """A chapter without pictures is short, and shares the pages of the one before."""
        names = self.display.art(self._rules.id).deck.names
        spreads: list[dict[str, list[Paragraph]]] = []
        for title, paragraphs in rulebook(self._rules, self._seating, names).items():
            if not spreads or any(each.cards or each.examples for each in paragraphs):
                spreads.append({})
            spreads[-1][title] = paragraphs
        return spreads

    def _open_at(self, spread: int) -> None:
        self._spread = spread
        self.layer.rewind()
        self.refresh()
        if self.layer.scroll:
            self.voice.speech.say(self.layer.scroll.spoken(), interrupt=True)

    def _turn_to(self, rules_id: str) -> None:
        rule_set = catalogue()[rules_id]
        self._rules, self._seating = rule_set.rules, rule_set.seatings[0]
        self._spread = min(self._spread, len(self._spreads()) - 1)
        self.refresh()
