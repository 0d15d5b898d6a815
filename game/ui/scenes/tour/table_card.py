"""A table's card: the game, the characters, the three stars, and the host's lesson."""

from game.controller.people.preferences import Preferences
from game.controller.tour.person_tour import PersonTour
from game.controller.tour.progress import STAR_NAMES, Star, TourProgress
from game.i18n.language import _
from game.i18n.match_words import game_name, seating_name
from game.i18n.narration import level_under_name
from game.i18n.tour_words import handicap, names_of, table_name
from game.model.characters import characters
from game.model.lessons import is_known, lessons
from game.model.tour import Table
from game.rulesets.catalogue import catalogue
from game.ui.draw.theme import Style
from game.ui.scenes.tour.gathering import Gathering, pleased
from game.ui.shell.scene import Dialog, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Grid, Row
from game.ui.widgets.rewards import star


class TableCard(Dialog):
    widest = 760

    def __init__(
        self,
        shell: Shell,
        table: Table,
        progress: TourProgress,
        person_tour: PersonTour,
        preferences: Preferences,
    ) -> None:
        super().__init__(shell)
        self.table = table
        self._progress = progress
        self._person_tour = person_tour
        self._preferences = preferences
        self._is_open = table in progress.open_tables
        self._saved = person_tour.unfinished().get(table.id)

    @property
    def rules_id(self) -> str:
        return self.table.rules_id

    def title(self) -> str:
        return game_name(self.table.rules)

    def header(self) -> Widget:
        table = self.table
        target = _("To {target} points").format(target=table.target)
        facts = (
            table_name(table),
            target,
            level_under_name(table.level),
            seating_name(table.seating),
        )
        return Label(" · ".join(facts), Style.SMALL_BOLD, "quiet", CENTRE)

    def body(self) -> Widget:
        table, theme = self.table, self.display.theme
        against = _("Against {names}.").format(names=names_of(table.rivals))
        if table.partners:
            against = _("With {partners}, against {names}.").format(
                partners=names_of(table.partners), names=names_of(table.rivals)
            )
        is_tight = theme.size[1] < theme.px(540)
        waiting = _("Pass the table before this one first.")
        parts = [
            None if self._is_open else Label(waiting, Style.BOLD, "accent", CENTRE),
            Gathering(table.place, pleased(table.characters), 84 if is_tight else 190),
            Label(f"{against} {handicap(table)}".strip(), Style.BOLD, align=CENTRE),
            Label(_(catalogue()[table.rules_id].summary), Style.SMALL, align=CENTRE),
            Grid([self._goal(each) for each in Star], 190, 10),
            note(_("A star opens the next table, and so does a third try."), CENTRE)
            if self._is_open and not self._progress.has_passed(table)
            else None,
        ]
        return Column(parts, 8)

    def buttons(self) -> list[Widget | None]:
        lesson = lessons().get(self.table.lesson)
        is_new = lesson is not None and not is_known(
            lesson, self._preferences.current().lessons_done
        )
        is_due = is_new and not (self._saved or self._progress.has_passed(self.table))
        self.first_focus = "back" if not self._is_open else "lesson" if is_due else "play"
        text = _("Continue") if self._saved else _("Play")
        play = Button(text, self._play if self._is_open else None, "play", primary=not is_due)
        teach = None
        if lesson:
            text = _("Learn with {name}").format(name=characters()[lesson.teacher].name)
            teach = Button(text, self._learn, "lesson", primary=is_due and self._is_open)
        return [
            *([teach, play] if is_due else [play, teach]),
            Button(_("Rules"), self._rules, "rules"),
            Button(_("Back"), self.back, "back"),
        ]

    def _goal(self, goal: Star) -> Widget:
        how = {
            Star.WON: _("Win the match."),
            Star.UNAIDED: _("Win with no hint or other aid."),
            Star.PLAYED_WELL: _("Play well with no aid, even if you lose."),
        }[goal]
        is_earned, name = goal in self._progress.stars_at(self.table), _(STAR_NAMES[goal])
        if is_earned:
            how = _("Earned!")
        words = Column([Label(name, Style.SMALL_BOLD), note(how)], 0)
        return Row([Column([star(38, is_earned=is_earned)]), words.growing()], 8, stretch=True)

    def _play(self) -> None:
        saved = self._saved.read() if self._saved else self._person_tour.start(self.table)
        self.routes.play_match(saved, self.routes.tour)

    def _rules(self) -> None:
        self.routes.rules(self.table.rules, self.table.seating)

    def _learn(self) -> None:
        def finished() -> None:
            self._preferences.note_lesson_done(self.table.lesson)
            self.layer.focus(None)
            self.come_back()

        self.routes.lesson(lessons()[self.table.lesson], finished, self.come_back)
