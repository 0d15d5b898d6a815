"""The card on New game that steps every computer through the levels."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ai.players import LEVELS
from game.coach.form import levels_at
from game.controller.form import even_game
from game.controller.new_game.setup import Setup
from game.i18n.card_names import CardNames
from game.i18n.language import _
from game.i18n.narration import level_name, level_summary, level_under_name
from game.i18n.phrases import say
from game.ui.draw.theme import Style
from game.ui.scenes.setup.laid_table import Room
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Icon, PaperTile, Spinner
from game.ui.widgets.label import CENTRE, Label
from game.ui.widgets.layout import Column, Middle, Padded, Panel, Row, Space
from game.ui.widgets.pictures import Drawing


class _LevelCard(Spinner[str], PaperTile):
    about = ""

    def spoken(self) -> str:
        return f"{super().spoken()}. {self.about}"


def _draw_pips(level: str, paint: Paint, area: Rect) -> None:
    """One for each level, inked up to the chosen one."""
    px, colours = paint.theme.px, paint.theme.colours
    for step in range(len(LEVELS)):
        pip = Rect(0, 0, 2 * px(5), 2 * px(5))
        pip.center = (area.centerx + (step - len(LEVELS) // 2) * px(17), area.centery)
        fill = colours.accent if level in LEVELS[step:] else colours.panel
        paint.canvas.box(pip, fill, pip.width, colours.accent, px(1))


def level_card(
    setup: Setup, suggested: str | None, room: Room, choose: Callable[[str], object]
) -> Widget:
    """It names the level that would suit the player, or else says how the chosen one plays."""
    small = Style.SMALL if room.is_ample else Style.TINY
    if len(setup.people) == len(setup.players):
        return Panel(Label(_("No computer plays in this match."), small, "quiet", CENTRE), 10)
    levels, level = {each: level_name(each) for each in LEVELS}, setup.level or ""
    if level:
        name, about = level_under_name(level), Label(level_summary(level), small, "quiet", CENTRE)
    else:
        name = levels[level] = _("Mixed levels")
        about = Label(_("Each computer has its own."), small, "quiet", CENTRE)
    if suggested and level not in levels_at(suggested) and len(setup.people) == 1:
        about = Label(say(even_game(suggested), CardNames()), small, "accent", CENTRE)
    title = Label(name, Style.HEADING, align=CENTRE, one_line=True)
    arrows = Row([Icon("back", 26, "accent"), title.growing(), Icon("forward", 26, "accent")], 2)
    pips = Drawing(0, 12, partial(_draw_pips, level)) if room.is_ample else None
    # Always as tall, so that the arrows never move.
    two_lines = Widget([Space(height=2.6 * small.size), Padded(about, 6, 0)])
    content = Middle(Column([arrows, pips, two_lines], 0))
    card = _LevelCard("level", _("Level"), levels, level, choose, content)
    card.about = about.text
    return card
