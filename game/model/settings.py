"""The player's preferences. A new one needs only a field with a default."""

import math
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.model.places import Felt
from game.model.saved import Player

Pixels = Annotated[int, Meta(ge=-32768, le=32768)]
Zoom = Literal[100, 125, 150]
LARGE_PRINT_ZOOM: Zoom = 150
Experience = Literal["new", "knows", "club"]
ChosenReadings = dict[str, dict[str, bool | int | str]]  # house rules taken at the count, by game
HOME, PLAIN = "home", "plain"
FREE_BACKS = ("red", "blue", "green")
OF_THE_WINDOW = ("window", "maximised", "full_screen")  # the settings that belong to no person
NEWCOMER = {"is_newcomer": True, "shows_figures": False}  # stored for a person as they are made
FIRST_LEVELS: dict[Experience, str] = {"new": "gentle", "knows": "casual", "club": "expert"}
SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 1.8, "none": math.inf}


class GameChoice(Struct, frozen=True):
    """What New game last started. Ids may be stale, so the scene checks them."""

    rules: str = ""  # empty until a game has been started
    teams: int = 2
    target: int = 0
    players: tuple[Player, ...] = (Player(), *[Player(level="casual")] * 3)
    house: dict[str, bool | int | str] = {}
    house_name: str = ""
    open_hands: bool = False
    open_to_all: bool = False
    shared_undo: bool = False


class Settings(Struct, frozen=True):
    language: Literal["system", "en", "fr", "it", "es"] = "system"
    last_game: GameChoice = GameChoice()
    readings: ChosenReadings = {}
    tutorial_offered: bool = False
    lessons_done: tuple[str, ...] = ()
    captures_met: tuple[str, ...] = ()  # the ways of capturing that a first match has explained
    experience: Experience = "knows"
    shows_figures: bool = True  # as in older releases; see NEWCOMER
    is_newcomer: bool = False  # has yet to be asked for their experience

    deck: Literal["auto", "italian", "spanish", "french", "own"] = "auto"
    own_deck: str = ""
    large_cards: bool = False  # the large-print deck, in the suits of `deck`
    indices: Literal["value", "spanish", "none"] = "value"
    back: str = FREE_BACKS[0]  # or the id of a place that is finished
    own_back: bool = True  # an own deck that has a back shows it, in place of `back`
    place: str = HOME  # or PLAIN, or a place's id
    felt: Felt = Felt.GREEN

    speed: Literal["slow", "normal", "fast", "none"] = "normal"
    capture_help: bool = True
    confirm_moves: bool = False
    play_last_card: bool = False

    hints: bool = True
    undo: bool = True
    card_memory: bool = True
    warnings: bool = False

    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 50
    music: Literal["menus", "always", "never"] = "menus"
    talk: Literal["often", "rarely", "never"] = "often"
    muted: bool = False
    speech: bool | None = None  # until it is chosen, on while a screen reader runs

    zoom: Zoom = 100
    zoom_before_large_print: Zoom = 100
    high_contrast: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    window: tuple[Pixels, Pixels, Pixels, Pixels] | None = None  # x, y, width, height
    maximised: bool = False

    @property
    def is_large_print(self) -> bool:
        return self.large_cards and self.zoom == LARGE_PRINT_ZOOM

    def with_large_print(self, is_on: bool) -> "Settings":
        """Return the settings with the large deck and text, or with what they replaced."""
        usual = self.zoom_before_large_print if self.is_large_print else self.zoom
        if is_on:
            return replace(
                self, large_cards=True, zoom=LARGE_PRINT_ZOOM, zoom_before_large_print=usual
            )
        return replace(self, large_cards=False, zoom=usual, zoom_before_large_print=100)

    def with_experience(self, answer: Experience) -> "Settings":
        """Return the settings with that experience's wording and, at first, its level."""
        person, *others = GameChoice().players
        computers = [Player(level=FIRST_LEVELS[answer])] * len(others)
        game = self.last_game if self.last_game.rules else GameChoice(players=(person, *computers))
        return replace(self, experience=answer, shows_figures=answer == "club", last_game=game)

    def shared_with(self, others: Iterable["Settings"]) -> "Settings":
        """Return settings with the largest text, contrast and cards that anyone needs."""
        everyone = [self, *others]
        reader = next((each for each in everyone if each.large_cards), self)
        return replace(
            self,
            zoom=max(each.zoom for each in everyone),
            high_contrast=any(each.high_contrast for each in everyone),
            large_cards=reader.large_cards,
            deck=reader.deck,  # large print is in the suits that its reader knows
            own_deck=reader.own_deck,
        )
