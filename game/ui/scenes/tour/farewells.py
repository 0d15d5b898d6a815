"""Leaving a place with its postcard and card back, and the end of the tour."""

from collections.abc import Callable

from pygame import Surface

from game.controller.people.preferences import Preferences
from game.controller.tour.progress import Star, TourProgress
from game.i18n.language import _
from game.i18n.tour_words import star_count
from game.model.characters import Mood, characters
from game.model.people import Person
from game.model.places import places
from game.model.story import gift_of
from game.model.tour import stops, tables
from game.resources import asset
from game.ui.draw.canvas import Canvas
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import Style
from game.ui.scenes.tour.gathering import Gathering
from game.ui.shell.scene import Dialog, Shell
from game.ui.table.count.festivity import CONFETTI_SECONDS, draw_confetti
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.faces import Face
from game.ui.widgets.label import CENTRE, Label, note
from game.ui.widgets.layout import Column, Flow, Grid, Panel, Row, Rule, Sized
from game.ui.widgets.pictures import picture
from game.ui.widgets.postcards import Postcard
from game.ui.widgets.rewards import star


def hosts_of(place_id: str) -> list[str]:
    return [key for key, each in characters().items() if each.place == place_id]


def tour_postcard(place_id: str, view_height: float = 170, style: Style = Style.BODY) -> Widget:
    """It takes the width that it is given."""
    place = places()[place_id]
    name = Label(_(place.name), Style.HEADING, "accent").growing()
    senders = [Face(host, 44) for host in hosts_of(place_id)]
    parts = [
        Postcard(place, 0, view_height),
        Row([name, *senders], 4),
        Rule(),
        Label(_(stops()[place_id].fact), style),
    ]
    return Panel(Column(parts, 6), 12)


@cached_surface(megabytes=2)
def _back(place: str, height: int) -> Surface:
    return rasterised(asset("cards", "backs", f"{place}.svg"), (height, height))


class PostcardDialog(Dialog):
    first_focus = "go-on"
    widest = 780

    def __init__(
        self, shell: Shell, place: str, preferences: Preferences, read: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self._place = place
        self._preferences = preferences
        self._read = read

    @property
    def place_id(self) -> str:
        return self._place

    def title(self) -> str:
        return _("A postcard for you")

    def body(self) -> Widget:
        is_tight = self.display.theme.size[1] < self.display.theme.px(540)
        card = tour_postcard(self._place, 110 if is_tight else 230)
        back = [
            picture(0, 150 if is_tight else 230, lambda size: _back(self._place, size[1])),
            note(_("This card back is yours too. You will find it in Settings."), CENTRE),
        ]
        return Row([card.growing(), Sized(Column(back, 8), 180)], 20)

    def buttons(self) -> list[Widget | None]:
        is_in_use = self.display.settings.back == self._place
        return [
            Button(_("Next"), self.back, "go-on", primary=True),
            Button(_("Use this card back"), None if is_in_use else self._use, "use-back"),
        ]

    def back(self) -> None:
        self.then(self._read)()

    def _use(self) -> None:
        self._preferences.change(back=self._place, own_back=False)


class TourFinale(Dialog):
    """Everyone met on the way comes to the garden."""

    first_focus = "go-on"
    widest = 1000

    def __init__(self, shell: Shell, progress: TourProgress, person: Person) -> None:
        super().__init__(shell)
        self._progress = progress
        self._person = person
        settings = self.display.settings
        is_still = settings.reduced_motion or settings.speed == "none"
        self._clock = CONFETTI_SECONDS if is_still else 0.0
        self.voice.audio.play("win")

    @property
    def place_id(self) -> str:
        return next(iter(stops()))

    @property
    def is_busy(self) -> bool:
        return self._clock < CONFETTI_SECONDS

    def update(self, seconds: float) -> None:
        self._clock += seconds

    def title(self) -> str:
        return _("Home again!")

    def body(self) -> Widget:
        is_tight = self.display.theme.size[1] < self.display.theme.px(640)
        everyone = list(characters())
        hosts, guests = everyone[:2], everyone[2:]
        middle = len(guests) // 2
        party = [*guests[:middle], *hosts, *guests[middle:]]
        moods, gifts = dict.fromkeys(party, Mood.LAUGHING), list(map(gift_of, stops()))
        stars = star_count(self._progress.stars, len(Star) * len(tables()))
        words = _(
            "You left the garden with five invitations, and came back with a whole party. "
            "Everyone is here, the lantern is lit, and Aimé has kept you the best chair. Your deal."
        )
        total = [Face(self._person.portrait, 56), star(34), Label(stars, Style.HEADING, "accent")]
        parts = [
            Gathering(self.place_id, moods, 110 if is_tight else 230, gifts),
            Label(words, Style.SMALL_BOLD if is_tight else Style.BOLD, align=CENTRE),
            Flow([Row(total, 10)], align=CENTRE),
            None if is_tight else Grid(list(map(self._souvenir, stops())), 110, 10),
            note(_("Every table stays open, and its stars will wait for you."), CENTRE),
        ]
        return Column(parts, 8)

    def buttons(self) -> list[Widget | None]:
        return [Button(_("The map"), self.back, "go-on", primary=True)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.is_busy:
            draw_confetti(self.paint(canvas), self._clock)

    def _souvenir(self, place: str) -> Widget:
        name = Label(_(places()[place].name), Style.TINY_BOLD)
        stars = Label(str(self._progress.stars_in(place)), Style.TINY_BOLD)
        caption = Flow([Row([name, star(15), stars], 4)], align=CENTRE)
        return Column([Postcard(places()[place], 0, 80), caption], 3)
