"""The album's postcards: one for each place finished on the tour, and a mount for the others."""

import pygame
from pygame import Rect, Surface

from game.controller.tour.progress import Star, TourProgress
from game.i18n.language import _
from game.model.places import Place, places
from game.model.tour import Stop, stops
from game.ui.draw.scenery import postcard
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.theme import Style
from game.ui.scenes.album.mounts import Mount
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.facing_pages import FacingPages
from game.ui.widgets.label import Label, note
from game.ui.widgets.layout import Column, Row
from game.ui.widgets.pictures import Drawing
from game.ui.widgets.postcards import Postcard
from game.ui.widgets.rewards import star

_SIZE = (196, 132)


def postcard_pages(tour: TourProgress) -> Widget:
    return FacingPages([_postcard(stop, tour) for stop in stops().values()], 16)


def _postcard(stop: Stop, tour: TourProgress) -> Widget:
    place, is_earned = places()[stop.place], stop.place in tour.finished_places
    picture = Mount(
        Postcard(place, *_SIZE) if is_earned else _faded_view(place), is_filled=is_earned
    )
    stars = _("Stars: {earned} of {possible}").format(
        earned=tour.stars_in(stop.place), possible=len(Star) * len(stop.tables)
    )
    words = [
        Label(_(place.name), Style.HEADING, "accent" if is_earned else "quiet"),
        Label(_(stop.fact), Style.TINY)
        if is_earned
        else note(_("Finish this place on the tour to earn its postcard.")),
        Row(
            [
                star(18, is_earned=bool(tour.stars_in(stop.place))),
                Label(stars, Style.TINY_BOLD, "quiet"),
            ],
            5,
        ),
    ]
    return Row([picture, Column(words, 2).growing()], 14)


def _faded_view(place: Place) -> Widget:
    def draw(paint: Paint, area: Rect) -> None:
        paint.canvas.image(_grey_view(place, area.size), area.topleft, 0.2)

    return Drawing(*_SIZE, draw)


@cached_surface(megabytes=8)
def _grey_view(place: Place, size: tuple[int, int]) -> Surface:
    return pygame.transform.grayscale(postcard(place, size))
