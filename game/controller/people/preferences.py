"""The settings in force. A change holds at once, even if the disk will not take it yet."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import asdict, replace

from game.controller.people.household import Household
from game.model.people import Person
from game.model.settings import NEWCOMER, OF_THE_WINDOW, Experience, Settings
from game.storage.files.reading import Document
from game.storage.settings import as_stored, settings_from, with_lessons

_INHERITED = ("language", "deck", "own_deck", "volume", "music_volume", "muted", "speech", "zoom")


class Preferences:
    def __init__(self, household: Household, forced_language: str | None = None) -> None:
        """`forced_language` holds until the player chooses one, and is not stored."""
        self.on_change: Callable[[], object] = lambda: None
        self._household = household
        self._person_id = household.current.id
        self._current = settings_from(household.settings_of(self._person_id).read())
        self._forced_language = forced_language

    def current(self) -> Settings:
        return self._current

    @property
    def language(self) -> str:
        return self._forced_language or self.current().language

    @property
    def person(self) -> Person:
        """Whose settings these are."""
        return self._household.current

    def follow_household(self) -> None:
        """Load the present person's settings, keeping the window as it is."""
        before, person = self._current, self._household.current
        stored = self._household.settings_of(person.id).read()
        is_another = person.id != self._person_id
        self._person_id, self._current = person.id, settings_from(stored)
        inherited = _inheritance(before, person, stored) if is_another else {}
        self.remember(**inherited, **_values(before, OF_THE_WINDOW))
        if is_another or self._current != before:
            self.on_change()

    def of(self, person: Person) -> Settings:
        if person.id == self._person_id:
            return self._current
        return settings_from(self._household.settings_of(person.id).read())

    def of_others(self, person_ids: Iterable[str]) -> dict[Person, Settings]:
        """The settings of these people, except whoever is at the screen."""
        people = filter(None, map(self._household.find, person_ids))
        return {person: self.of(person) for person in people if person.id != self._person_id}

    def set_large_print(self, is_on: bool, person: Person | None = None) -> None:
        """Switch the deck and text size together; by default for whoever is at the screen."""
        self._revise(person or self.person, lambda old: old.with_large_print(is_on))

    def set_experience(self, answer: Experience) -> None:
        self._revise(self.person, lambda old: old.with_experience(answer))

    def welcome(self, person: Person, answer: Experience | None) -> None:
        """Store a newcomer's experience, or that they gave none. Only "new" leads to lessons."""

        def welcomed(old: Settings) -> Settings:
            new = old.with_experience(answer) if answer else replace(old, shows_figures=False)
            return replace(new, is_newcomer=False, tutorial_offered=answer != "new")

        self._revise(person, welcomed)

    def _revise(self, person: Person, revised: Callable[[Settings], Settings]) -> None:
        def changes(old: Settings) -> Document:
            new = asdict(revised(old))
            return {key: value for key, value in new.items() if value != getattr(old, key)}

        def changed(stored: Document) -> Document:
            stored = stored | _inheritance(self._current, person, stored)
            return stored | as_stored(changes(settings_from(stored))) | {"person": person.id}

        if person.id == self._person_id:
            self.change(**changes(self._current))
        else:
            self._household.settings_of(person.id).change(changed)

    def change(self, **changes: Any) -> None:
        if "language" in changes:
            self._forced_language = None
        self.remember(**changes)
        self.on_change()

    def note_lesson_done(self, lesson_id: str) -> None:
        self.remember(lessons_done=tuple(sorted({*self.current().lessons_done, lesson_id})))

    def remember(self, **changes: Any) -> None:
        """Store settings that change nothing on the screen. Lessons are only ever added."""
        changes = {key: new for key, new in changes.items() if new != getattr(self._current, key)}
        if changes:
            stored, file = as_stored(changes), self._household.settings_of(self._person_id)
            lessons = stored.pop("lessons_done", [])
            written = file.change(
                lambda latest: with_lessons(latest, lessons) | stored | {"person": self._person_id}
            )
            # Another window's choices wait for the menu, so that none changes a match in play.
            changes["lessons_done"] = settings_from(written).lessons_done
            self._current = replace(self._current, **changes)


def _values(settings: Settings, keys: Iterable[str]) -> Document:
    return {key: getattr(settings, key) for key in keys}


def _inheritance(settings: Settings, person: Person, stored: Document) -> Document:
    """Return the settings that a new person copies from the last. Large print is not one."""
    is_new = stored in ({}, NEWCOMER) and not person.is_first
    chosen = [key for key in _INHERITED if getattr(settings, key) is not None]
    return _values(settings.with_large_print(False), chosen if is_new else ())
