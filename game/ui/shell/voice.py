"""What the player is told outside any scene: sounds, music, speech and passing messages."""

from game.ui.platform.ambience import Ambience
from game.ui.platform.audio import Audio
from game.ui.platform.music import Music
from game.ui.platform.sound_device import SoundDevice
from game.ui.platform.speech import Speech

_TOAST_SECONDS = 3.5
_TROUBLE_SECONDS = 8.0  # it comes unasked, so it takes longer to notice


class Voice:
    def __init__(self) -> None:
        self.device = SoundDevice()
        self.audio = Audio(self.device)
        self.music = Music(self.device)
        self.ambience = Ambience(self.device)
        self.speech = Speech()
        self.toast = ""
        self._toast_left = 0.0
        self._trouble = ""

    def show_toast(self, text: str) -> None:
        self.toast, self._toast_left = text, _TOAST_SECONDS
        self.speech.say(text)

    def hide_toast(self) -> None:
        self.toast = ""

    def update(self, seconds: float) -> None:
        self.audio.update(seconds)
        self.speech.update()
        told, self._trouble = self._trouble, self.speech.trouble
        if self._trouble and self._trouble != told:
            self.show_toast(self._trouble)
            self._toast_left = _TROUBLE_SECONDS
        self._toast_left -= seconds
        if self._toast_left <= 0:
            self.hide_toast()

    def close(self) -> None:
        self.speech.close()
        self.device.finish_decoding()
        self.music.stop()
        self.ambience.stop()
