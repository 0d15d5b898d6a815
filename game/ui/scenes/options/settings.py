"""Settings, in four tabs. Each change takes effect and is stored at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.controller.own_decks import OwnDecks
from game.controller.preferences import Preferences
from game.engine.cards import parse_cards
from game.i18n.language import LANGUAGES, _
from game.model.felts import Felt
from game.ui.shell.dialogs import Question
from game.ui.shell.files import FileBrowser
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import choice, setting, small_button, yes_or_no
from game.ui.widgets.label import CENTRE, note
from game.ui.widgets.layout import Column, Flow, Padded, Panel
from game.ui.widgets.pictures import CardRow

_OWN = "own/"
Rows = list[Widget | None]


class SettingsScene(Page):
    first_focus = "tab:play"
    widest = 940

    def __init__(self, shell: Shell, preferences: Preferences, decks: OwnDecks) -> None:
        super().__init__(shell)
        self._preferences = preferences
        self._decks = decks
        self._tab = "play"

    def title(self) -> str:
        return _("Settings")

    def body(self) -> Widget:
        tabs: dict[str, tuple[str, Callable[[], Rows]]] = {
            "play": (_("Playing"), self._playing),
            "cards": (_("Cards and table"), self._cards),
            "coach": (_("Coach"), self._coach),
            "access": (_("Screen and sound"), self._access),
        }
        names = {key: name for key, (name, _rows) in tabs.items()}
        picker = choice("tab", _("Settings"), names, self._tab, self._open_tab)
        return Column([picker, Panel(Column(tabs[self._tab][1](), 14))], 12)

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def _row(
        self, key: str, title: str, options: Mapping[Any, str] | None = None, about: str = ""
    ) -> Widget:
        def choose(value: object) -> None:
            self._preferences.change(**{key: value})
            if key in ("volume", "muted"):
                self.voice.audio.play("place")

        chosen: Any = (
            self._preferences.language if key == "language" else getattr(self.display.settings, key)
        )
        return setting(title, choice(key, title, options or yes_or_no(), chosen, choose), about)

    def _playing(self) -> Rows:
        speeds = {
            "slow": _("Slow"),
            "normal": _("Normal"),
            "fast": _("Fast"),
            "none": _("No animation"),
        }
        return [
            self._row("language", _("Language"), {"system": _("System"), **LANGUAGES}),
            self._row("speed", _("Speed"), speeds),
            self._row(
                "capture_help",
                _("Show captures"),
                about=_("Without this help you spot the captures and pick every card yourself."),
            ),
            self._row("confirm_moves", _("Ask before each move")),
            self._row(
                "play_last_card",
                _("Play my last card for me"),
                about=_("When it is the only card in your hand and there is no choice to make."),
            ),
        ]

    def _cards(self) -> Rows:
        settings = self.display.settings
        decks = {
            "auto": _("As the game is played"),
            "italian": _("Italian"),
            "spanish": _("Spanish"),
            "french": _("French"),
            **{_OWN + name: name for name in self._decks.names()},
        }
        chosen = _OWN + settings.own_deck if settings.deck == "own" else settings.deck
        browser = FileBrowser(
            self.shell,
            _("Your own deck"),
            (".zip",),
            self.routes.import_deck,
            _("Use this folder"),
        )
        own = [
            small_button(_("Choose a folder or zip"), lambda: self.stack.push(browser), "import"),
            small_button(_("Delete"), self._ask_to_remove, "remove")
            if settings.deck == "own"
            else None,
        ]
        indices = {
            "value": _("Capture value"),
            "spanish": _("As printed (10, 11, 12)"),
            "none": _("None"),
        }
        if self.display.art().deck.dress == "french":
            indices["spanish"] = _("As printed (J, Q, K)")
        sample = [*parse_cards("7D 1C 3B 8C 9S 10B"), None]
        return [
            Padded(CardRow(self.display.art(), sample, 132, align=CENTRE), 0, 2),
            setting(_("Deck"), choice("deck", _("Deck"), decks, chosen, self._choose_deck)),
            self._row("indices", _("Corner numbers"), indices),
            self._row(
                "back", _("Card back"), {"red": _("Red"), "blue": _("Blue"), "green": _("Green")}
            ),
            self._row("felt", _("Felt"), {felt: _(felt.label) for felt in Felt}),
            setting(_("Your own deck"), Flow(own), _("Forty pictures, named by suit and rank.")),
        ]

    def _choose_deck(self, deck: str) -> None:
        if deck.startswith(_OWN):
            self._preferences.change(deck="own", own_deck=deck.removeprefix(_OWN))
        else:
            self._preferences.change(deck=deck)

    def _ask_to_remove(self) -> None:
        def remove(name: str) -> None:
            self._decks.remove(name)
            self._preferences.change(deck="auto", own_deck="")

        name = self.display.settings.own_deck
        text = _("Delete the game’s copy of “{name}”? Your original pictures are not touched.")
        answers = {_("Cancel"): None, _("Delete"): partial(remove, name)}
        self.stack.push(Question(self.shell, _("Are you sure?"), text.format(name=name), answers))

    def _coach(self) -> Rows:
        return [
            self._row("hints", _("Hint"), about=_("Shows the best move, and says why.")),
            self._row("undo", _("Undo and redo"), about=_("Against the computer, within a round.")),
            self._row(
                "card_memory", _("Card memory"), about=_("Shows which cards are still unseen.")
            ),
            self._row(
                "warnings",
                _("Warning"),
                about=_("Offers to take back a move that gives away a lot."),
            ),
            note(_("A match in which you use one of these counts as aided in the statistics.")),
        ]

    def _access(self) -> Rows:
        volumes = {
            each: str(each)
            for each in sorted({10, 25, 40, 55, 70, 85, 100, self.display.settings.volume})
        }
        silence = "" if self.voice.audio.is_available() else _("No sound device was found.")
        speech = self._row("speech", _("Speech"), about=_("Says each move and the card in focus."))
        if not self.voice.speech.is_available:
            speech = setting(_("Speech"), note(_("No voice is installed on this computer.")))
        return [
            self._row(
                "zoom", _("Text and card size"), {each: f"{each}%" for each in (100, 125, 150)}
            ),
            self._row("high_contrast", _("High contrast")),
            self._row("reduced_motion", _("Reduced motion")),
            self._row("full_screen", _("Full screen")),
            self._row("volume", _("Volume"), volumes, silence),
            self._row("muted", _("Mute")),
            speech,
        ]
