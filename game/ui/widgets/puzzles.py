"""A puzzle in small: its table and hand on a patch of cloth, its grade, and how it went."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.engine.state import State
from game.engine.view import View
from game.i18n.card_names import CardNames
from game.i18n.language import _
from game.i18n.readouts import read_hand
from game.model.progress import Mark, PuzzleProgress
from game.model.puzzles import GRADES, Puzzle, PuzzleKind, view_to_move
from game.rulesets.catalogue import catalogue
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Colour, Style
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.buttons import Icon, Tile
from game.ui.widgets.label import Label, note
from game.ui.widgets.layout import Column, Padded, Row, Space
from game.ui.widgets.pictures import CardRow, Drawing

_CLOTH: Colour = (0x2C, 0x55, 0x36)
_PIP = 13  # design units from one to the next


class Cloth(Padded):
    def draw(self, paint: Paint) -> None:
        paint.canvas.box(self.rect, _CLOTH, paint.theme.px(5))
        super().draw(paint)


class Diagram(Cloth):
    def __init__(self, art: CardArt, state: State, card_height: float) -> None:
        view = view_to_move(state)
        self._view, self._names = view, art.deck.names
        table = CardRow(art, view.board.table, card_height, align=0.5)
        hand = CardRow(art, sorted(view.hand), card_height, align=0.5, spread=0.62)
        rows = Column([table if view.board.table else Space(0, card_height), hand], card_height / 7)
        super().__init__(rows, card_height / 8, card_height / 8)

    def spoken(self) -> str:
        return read_position(self._view, self._names)


def read_position(view: View, names: CardNames) -> str:
    table = _("On the table: {cards}.").format(cards=names.cards(view.board.table))
    return f"{table if view.board.table else ''} {read_hand(view.hand, names)}"


def grade_name(grade: int) -> str:
    return _("Grade {grade} of {grades}").format(grade=grade, grades=len(GRADES))


def kind_name(kind: PuzzleKind) -> str:
    return {
        PuzzleKind.POSITION: _("One move"),
        PuzzleKind.READING: _("Read the play"),
        PuzzleKind.ENDING: _("Ending"),
    }[kind]


def _pips(grade: int) -> Widget:
    def draw(paint: Paint, area: Rect) -> None:
        theme, colours = paint.theme, paint.theme.colours
        for place, each in enumerate(GRADES):
            pip = Rect(area.x + theme.px(_PIP * place), area.y, area.height, area.height)
            fill = colours.accent if each <= grade else None
            paint.canvas.box(pip, fill, area.height // 2, colours.accent, theme.px(1))

    return Drawing(_PIP * len(GRADES), 10, draw)


def puzzle_tiles(
    art_for: Callable[[str], CardArt],
    puzzles: Sequence[Puzzle],
    progress: PuzzleProgress,
    solve: Callable[[Sequence[Puzzle]], object],
    key: str,
    *,
    card_height: float,
    page: slice = slice(None),
    is_narrow: bool = False,
) -> list[Tile]:
    """Keyed `key:0` and so on. Each leads to its puzzle, and then the unsolved ones after it."""

    def play(place: int) -> None:
        solve([puzzles[place], *(p for p in puzzles[place + 1 :] if not progress.is_solved(p.id))])

    return [
        _tile(
            Diagram(art_for(puzzle.rules_id), puzzle.start(), card_height),
            puzzle,
            progress.marks.get(puzzle.id),
            partial(play, place),
            f"{key}:{number}",
            is_narrow,
        )
        for number, (place, puzzle) in enumerate([*enumerate(puzzles)][page])
    ]


def _tile(
    diagram: Diagram,
    puzzle: Puzzle,
    mark: Mark | None,
    play: Callable[[], object],
    key: str,
    is_narrow: bool,
) -> Tile:
    outcome = {
        None: _("Not tried yet"),
        Mark.MISSED: _("Not solved yet"),
        Mark.SOLVED: _("Solved"),
        Mark.FIRST_TRY: _("Solved first time"),
    }[mark]
    game, is_solved = _(catalogue()[puzzle.rules_id].name), mark in (Mark.SOLVED, Mark.FIRST_TRY)
    told = Label(outcome, Style.SMALL_BOLD, "accent") if is_solved else note(outcome)
    kind = "" if puzzle.kind is PuzzleKind.POSITION else kind_name(puzzle.kind)
    if kind and mark is None and not is_narrow:
        told = note(f"{outcome} · {kind}")
    title, pips = Label(game, Style.BOLD, one_line=True), _pips(puzzle.difficulty)
    parts = [
        Column([title, Row([pips])], 3) if is_narrow else Row([title.growing(), pips], 4),
        diagram,
        Row([Icon("check", 16, "accent") if is_solved else None, told.growing()], 4),
    ]
    name = ". ".join(filter(None, (game, kind, grade_name(puzzle.difficulty), outcome))) + "."
    return Tile(Column(parts, 3), play, key, padding=(8, 8), name=name)
