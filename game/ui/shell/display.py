"""How things look just now: the theme for this window, and the cards for these settings."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from game.engine.cards import PACK, Card
from game.model.people import Person
from game.model.places import Place, places
from game.model.settings import FREE_BACKS, PLAIN, Settings
from game.rulesets.catalogue import RuleSet, catalogue
from game.ui.cards.deck import deck_for
from game.ui.cards.masters import Masters
from game.ui.cards.sprites import CardArt
from game.ui.draw.scenery import Scenery
from game.ui.draw.surface_cache import fit_caches_to
from game.ui.draw.theme import Theme
from game.ui.platform.pads import PadMake
from game.ui.shell.button_names import key_names

_MASTER_HEIGHT = 0.37  # of the window: no card is drawn much larger


class Display:
    def __init__(
        self,
        size: tuple[int, int],
        settings: Callable[[], Settings],
        own_decks: Path,
        backs: Callable[[], Sequence[str]] = lambda: FREE_BACKS,
        person: Callable[[], Person] = lambda: Person(""),
    ) -> None:
        self.theme = Theme(size)
        self.masters = Masters(1)
        self.uses_keys = False  # the focus shows only once keys or a controller are in use
        self.uses_controller = False
        self.pad = PadMake.UNKNOWN
        self.backs = backs  # those that the person at the screen may use
        self.person = person  # at the screen
        self.others: Mapping[Person, Settings] = {}  # the others in the match in play
        self._settings = settings
        self._own_decks = own_decks
        self._arts: dict[str, CardArt] = {}

    @property
    def settings(self) -> Settings:
        """Those of the person at the screen, whoever sits with them."""
        return self._settings()

    @property
    def key_names(self) -> dict[str, str]:
        """On the keyboard or the pad, whichever was used last."""
        return key_names(self.pad if self.uses_controller else None)

    @property
    def _shown(self) -> Settings:
        return self.settings.shared_with(self.others.values())

    def share(self, others: Mapping[Person, Settings]) -> None:
        """Suit these people's sight too, until it is called with nobody."""
        self.others = others
        self.forget_decks()
        self.fit(self.theme.size)

    @property
    def back(self) -> str:
        back = self.settings.back
        return back if back in FREE_BACKS or back in self.backs() else FREE_BACKS[0]

    def fit(self, size: tuple[int, int]) -> None:
        self.theme = Theme(size, self._shown.zoom / 100, self._shown.high_contrast)
        fit_caches_to(size)
        self.masters.height = round(size[1] * _MASTER_HEIGHT)

    def art(self, rules_id: str | None = None) -> CardArt:
        """The cards for a rule set; by default, for the one last played."""
        key = rules_id or self.settings.last_game.rules
        if key not in self._arts:
            settings = replace(self._shown, back=self.back)
            deck = deck_for(settings, self._rule_set(key), self._own_decks)
            self._arts[key] = CardArt(self.masters, deck)
        return self._arts[key]

    def place(self, rules_id: str | None = None, place_id: str | None = None) -> Place:
        """The one named, as on the tour; or the one that the player picked; or the game's home."""
        picked = places().get(place_id or self.settings.place)
        return picked or places()[self._rule_set(rules_id).home]

    def scenery(self, rules_id: str | None = None, place_id: str | None = None) -> Scenery:
        is_plain = self.settings.place == PLAIN or self.theme.high_contrast
        return self.settings.felt if is_plain else self.place(rules_id, place_id)

    def prepare_cards(self, rules_id: str | None = None, cards: Sequence[Card] = PACK) -> None:
        self.masters.prepare(map(self.art(rules_id).deck.path, (None, *cards)))

    def take_lost_deck(self) -> str | None:
        """The name of the player's own deck, if it is in use and can no longer be read."""
        unreadable, self.masters.unreadable = self.masters.unreadable, None
        if unreadable:
            self.masters.forget(unreadable.parent)
        if self.settings.deck != "own" or self.art().deck.is_large_print:
            return None
        folder = self.art().deck.own_folder
        is_lost = folder is None or (unreadable and unreadable.parent == folder)
        return self.settings.own_deck if is_lost else None

    def forget_decks(self) -> None:
        self._arts.clear()

    def _rule_set(self, rules_id: str | None) -> RuleSet:
        key = rules_id or self.settings.last_game.rules
        return catalogue().get(key) or next(iter(catalogue().values()))
