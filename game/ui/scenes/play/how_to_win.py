"""Before a newcomer's first card: how this game takes cards, and what scores."""

from collections.abc import Iterator

from game.controller.first_match import FirstMatch
from game.engine.cards import parse_cards
from game.engine.rules import ONE_ROUND, Capture, Category, Rules
from game.i18n.count_lines import PRIMES
from game.i18n.language import _
from game.i18n.line_rules import is_a_bonus
from game.i18n.match_words import game_name
from game.i18n.rulebook import scored_categories, the_scoring, the_winning
from game.i18n.score_words import category_name, category_rule
from game.problem import N_
from game.rulesets.catalogue import catalogue
from game.ui.draw.theme import Style
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Icon
from game.ui.widgets.games import capture_sum
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Grid, Row, Rule, Sized
from game.ui.widgets.pictures import CardRow

_DIFFERENT = {
    Capture.EQUAL_OR_SUM: N_("A different game: match or add up"),
    Capture.FIFTEEN: N_("A different game: make 15"),
    Capture.EQUAL_SUM_OR_FIFTEEN: N_("A different game: three ways to take"),
}
_TAKING = {
    Capture.EQUAL_OR_SUM: N_("Take a card with the same number, or cards that add up to yours."),
    Capture.FIFTEEN: N_("Take cards that make 15 with yours. A pair is not enough."),
    Capture.EQUAL_SUM_OR_FIFTEEN: N_(
        "A card takes an equal card, cards that add up to it, or cards that make 15 with it."
    ),
}
_MOST_PICTURED = 3


class HowToWin(Dialog):
    widest = 860

    def __init__(self, shell: Shell, rules: Rules, first: FirstMatch) -> None:
        super().__init__(shell)
        self._rules = rules
        self._first = first
        self.first_focus = "play"

    def title(self) -> str:
        if self._first.is_different:
            return _(_DIFFERENT[self._rules.capture])
        return _("{game}: how to win").format(game=game_name(self._rules))

    def body(self) -> Widget:
        theme, rules = self.display.theme, self._rules
        height = 40 if theme.size[1] < theme.px(540) else 72
        has_bonuses = any(map(is_a_bonus, scored_categories(rules)))
        parts = [
            *(() if self._first.is_learnt else (self._taking(height), Rule())),
            Label(self._aim(), Style.BOLD, align=CENTRE),
            Grid(list(self._points(height)), 270, height / 8),
            note(_("There are bonuses too: see Rules."), CENTRE) if has_bonuses else None,
        ]
        return Column(parts, height / 8)

    def buttons(self) -> list[Widget | None]:
        learn = Button(_("Learn it first"), self._learn, "lesson")
        play = Button(_("Play"), self.back, "play", primary=True)
        return [play, None if self._first.is_learnt else learn]

    def back(self) -> None:
        self._first.note_told()
        super().back()

    def _taking(self, height: float) -> Widget:
        taught = catalogue()[self._first.lesson.rules_id]
        cards = CardRow(self.display.art(self._rules.id), parse_cards(taught.example), height)
        words = Label(_(_TAKING[self._rules.capture]), Style.BOLD)
        return Row(
            [cards, Label(capture_sum(taught), Style.HEADING, "accent"), words.growing()], 14
        )

    def _aim(self) -> str:
        rules = self._rules
        if rules.lowest_wins:
            return next(the_winning(rules, self.display.art(rules.id).deck.names))
        if rules.target == ONE_ROUND:
            return _("The cards that you take score points. The most points wins.")
        aim = _("The cards that you take score points. Reach {target} to win.")
        return aim.format(target=rules.target)

    def _points(self, height: float) -> Iterator[Widget]:
        rules, art = self._rules, self.display.art(self._rules.id)
        names = art.deck.names
        pictured = {each.title: each.cards for each in the_scoring(rules, names)}
        for category in scored_categories(rules):
            if is_a_bonus(category):
                continue
            name, rule = (
                category_name(category, rules, names),
                category_rule(category, rules, names),
            )
            cards = pictured[name][:_MOST_PICTURED] or [None] * _MOST_PICTURED
            picture: Widget = CardRow(art, cards, height, spread=0.5)
            if category is Category.SWEEPS:
                picture = Icon("broom", height * 0.7, "accent")
                rule = _("1 point each time that you take the whole table.")
            elif category in PRIMES:
                rule = _("1 point for the best cards: 7s first, then 6s and aces.")
            words = Column([Label(name, Style.SMALL_BOLD, "accent"), Label(rule, Style.SMALL)], 0)
            yield Row([Sized(Flow([picture], align=CENTRE), height * 1.4), words.growing()], 8)

    def _learn(self) -> None:
        def finished() -> None:
            self._first.note_learnt()
            self.come_back()

        self.routes.lesson(self._first.lesson, finished, self.come_back)
