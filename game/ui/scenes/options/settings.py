"""Settings, as a booklet with tabs. Each change takes effect and is stored at once."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from game.controller.own_decks import OwnDecks
from game.controller.people.preferences import Preferences
from game.i18n.experience_words import experience_names
from game.i18n.language import LANGUAGES, _, listed, percentage
from game.model.deck_files import PICTURE_SUFFIXES
from game.model.places import places
from game.model.settings import Settings
from game.rulesets.catalogue import RuleSet, catalogue
from game.ui.cards.deck import deck_for
from game.ui.cards.sprites import CardArt
from game.ui.draw.theme import Style
from game.ui.scenes.options.card_choices import back_choice, deck_choice
from game.ui.shell.dialogs import Question
from game.ui.shell.files import FileBrowser
from game.ui.shell.scene import Page, Shell
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import choice, form, index_tabs, setting, small_button, yes_or_no
from game.ui.widgets.household import name_of
from game.ui.widgets.label import Label, note
from game.ui.widgets.layout import Flow, Padded
from game.ui.widgets.postcards import place_choice
from game.ui.widgets.slider import Slider

Rows = list[Widget | None]


class SettingsScene(Page):
    first_focus = "tab:play"
    widest = 940

    def __init__(
        self, shell: Shell, preferences: Preferences, decks: OwnDecks, own_decks: Path
    ) -> None:
        super().__init__(shell)
        self._preferences = preferences
        self._decks = decks
        self._own_decks = own_decks
        self._tab = "play"

    def title(self) -> str:
        return _("Settings")

    def _chapters(self) -> dict[str, tuple[str, Callable[[], Rows]]]:
        return {
            "play": (_("Playing"), self._playing),
            "place": (_("Place"), self._place),
            "cards": (_("Cards"), self._cards),
            "coach": (_("Coach"), self._coach),
            "sound": (_("Sound"), self._sound),
            "access": (_("Screen and speech"), self._access),
        }

    def tabs(self) -> Widget:
        names = {key: name for key, (name, _rows) in self._chapters().items()}
        return index_tabs(_("Settings"), names, self._tab, self._open_tab)

    def body(self) -> Widget:
        return Padded(form(self._chapters()[self._tab][1]()), 8, 2)

    def corner(self) -> Widget:
        keys = small_button(_("Keys"), self.routes.keys, "keys")
        return Flow([keys, small_button(_("About"), self.routes.about, "about")])

    def _shared_note(self) -> Widget | None:
        """Why the screen does not look as these settings say, in a match shared with others."""
        own, others = self.display.settings, self.display.others
        names = [name_of(each) for each in others if own.shared_with([others[each]]) != own]
        text = _(
            "These are the settings of {name}. During this match, the text, contrast and cards "
            "also suit {others}."
        )
        words = text.format(name=name_of(self._preferences.person), others=listed(names))
        return Label(words, Style.SMALL_BOLD, "accent") if names else None

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self.layer.rewind()
        self.refresh()

    def _choose(self, key: str, value: object) -> None:
        self._preferences.change(**{key: value})
        if key in ("volume", "muted"):
            self.voice.audio.play("place")
        elif key in ("music", "music_volume"):
            self.voice.music.end_rests()  # so that the choice can be heard

    def _row(
        self, key: str, title: str, options: Mapping[Any, str] | None = None, about: str = ""
    ) -> Widget:
        choose = partial(self._choose, key)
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
                "talk",
                _("Table talk"),
                {"often": _("Often"), "rarely": _("Rarely"), "never": _("Never")},
                _("How often the characters speak."),
            ),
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

    @property
    def _game(self) -> RuleSet:
        return catalogue().get(self.rules_id or "") or next(iter(catalogue().values()))

    def _place(self) -> Rows:
        settings = self.display.settings
        return [
            place_choice(settings, places()[self._game.home], self._preferences.change),
            note(_("High contrast always uses the plain table."))
            if self.display.theme.high_contrast
            else None,
        ]

    def _art_for(self, settings: Settings) -> CardArt:
        return CardArt(self.display.masters, deck_for(settings, self._game, self._own_decks))

    def _cards(self) -> Rows:
        settings, change = self.display.settings, self._preferences.change
        theme = self.display.theme
        is_tight = theme.size[0] < theme.px(920)
        decks = deck_choice(
            settings, self._decks.names(), self._art_for, change, self._browse, is_tight=is_tight
        )
        delete = small_button(_("Delete"), self._ask_to_remove, "remove")
        indices = {
            "value": _("Capture value"),
            "spanish": _("Spanish (10, 11, 12)"),
            "none": _("None"),
        }
        if self._art_for(settings).deck.is_french:
            indices["spanish"] = _("As printed (J, Q, K)")
        return [
            self._shared_note(),
            Padded(decks, 0, 4),
            note(_("Large print keeps the suits of the deck that was chosen before it."))
            if settings.large_cards
            else None,
            setting(
                _("Card back"),
                back_choice(settings, self.display.backs(), self._art_for, change),
                _("Each place on the tour has one more to win."),
            ),
            None if settings.large_cards else self._row("indices", _("Corner numbers"), indices),
            setting(_("Your own deck"), Flow([delete]), settings.own_deck)
            if settings.deck == "own" and not settings.large_cards
            else None,
        ]

    def _browse(self) -> None:
        browser = FileBrowser(
            self.shell,
            _("Your own deck"),
            (".zip", *PICTURE_SUFFIXES),
            lambda path: self.routes.import_deck(path, self.come_back),
            _("Use this folder"),
            advice=_("A folder or zip of forty pictures, or one sheet."),
            stays_open=True,
        )
        self.stack.push(browser)

    def _ask_to_remove(self) -> None:
        def remove(name: str) -> None:
            self._decks.remove(name)
            self._preferences.change(deck="auto", own_deck="")

        name = self.display.settings.own_deck
        text = _("Delete the game’s copy of “{name}”? Your original pictures are not touched.")
        answers = {_("Cancel"): None, _("Delete"): partial(remove, name)}
        self.stack.push(Question(self.shell, _("Are you sure?"), text.format(name=name), answers))

    def _coach(self) -> Rows:
        title, answer = _("Your experience"), self.display.settings.experience
        change = self._preferences.set_experience
        return [
            setting(title, choice("experience", title, experience_names(), answer, change)),
            self._row(
                "shows_figures",
                _("How much the game says"),
                {False: _("Plain words"), True: _("All the figures")},
                _("It never changes the cards, or how the computer plays."),
            ),
            note(_("A match in which you use one of these counts as aided in the album.")),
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
        ]

    def _sound(self) -> Rows:
        silence = "" if self.voice.device.open() else _("No sound device was found.")
        music = {"menus": _("In the menus"), "always": _("Always"), "never": _("Never")}
        about = _("Each place has its own tune and background sounds. “Never” silences both.")
        return [
            self._slider("volume", _("Volume"), silence),
            self._slider("music_volume", _("Music volume"), _("Also for background sounds.")),
            self._row("music", _("Music"), music, about),
            self._row("muted", _("Mute")),
        ]

    def _slider(self, key: str, title: str, about: str = "") -> Widget:
        value = getattr(self.display.settings, key)
        return setting(title, Slider(key, title, value, partial(self._choose, key)), about)

    def _access(self) -> Rows:
        voice, choose = self.voice.speech, partial(self._choose, "speech")
        speech = setting(
            _("Speech"),
            choice("speech", _("Speech"), yes_or_no(), voice.enabled, choose),
            voice.trouble or _("Says each move and the card in focus."),
        )
        if not voice.is_available:
            speech = setting(_("Speech"), note(_("No voice is installed on this computer.")))
        title, is_large = _("Large print"), self.display.settings.is_large_print
        switch = self._preferences.set_large_print
        return [
            self._shared_note(),
            setting(
                title,
                choice("large_print", title, yes_or_no(), is_large, switch),
                _("Large numbers and large text."),
            ),
            self._row(
                "zoom",
                _("Text and card size"),
                {each: percentage(each) for each in (100, 125, 150)},
            ),
            self._row("high_contrast", _("High contrast")),
            self._row("reduced_motion", _("Reduced motion")),
            self._row("full_screen", _("Full screen")),
            speech,
        ]
