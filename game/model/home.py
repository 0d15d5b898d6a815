"""Where the player's files live. Nothing here touches the disk."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import PlatformDirs


@dataclass(frozen=True, slots=True)
class Home:
    root: Path
    settings_folder: Path
    logs: Path

    @classmethod
    def default(cls) -> Self:
        """`SCOPA_HOME` if it is set, or else the system's usual folders."""
        if chosen := os.environ.get("SCOPA_HOME"):
            return cls.at(chosen)
        usual = PlatformDirs("scopa", appauthor=False)
        return cls(usual.user_data_path, usual.user_config_path, usual.user_log_path)

    @classmethod
    def at(cls, path: Path | str) -> Self:
        """Return a home with everything under one folder."""
        root = Path(path).expanduser().absolute()
        return cls(root, root, root / "logs")

    @property
    def saves(self) -> Path:
        return self.root / "saves"

    @property
    def archive(self) -> Path:
        return self.root / "archive"

    @property
    def trash(self) -> Path:
        return self.root / "trash"

    @property
    def damaged(self) -> Path:
        return self.root / "damaged"

    @property
    def untold(self) -> Path:
        return self.root / "untold"

    @property
    def house_rules(self) -> Path:
        return self.root / "house-rules"

    @property
    def decks(self) -> Path:
        return self.root / "decks"

    @property
    def locks(self) -> Path:
        return self.root / "locks"

    @property
    def named_saves(self) -> Path:
        return self.root / "named-saves"

    @property
    def entered(self) -> Path:
        return self.root / "entered"

    @property
    def index(self) -> Path:
        return self.root / "index-v1.sqlite3"

    @property
    def old_summaries(self) -> Path:
        return self.root / "summaries-v1.txt"

    @property
    def aid_marks(self) -> Path:
        return self.root / "aided"

    @property
    def heard(self) -> Path:
        return self.root / "heard.json"

    @property
    def people(self) -> Path:
        return self.root / "people"

    @property
    def last_person(self) -> Path:
        return self.people / "last.txt"

    @property
    def transfers(self) -> Path:
        return self.people / "seats.json"

    def folder_of(self, person_id: str) -> Path:
        return self.people / person_id

    def puzzles_of(self, person_id: str) -> Path:
        return self.folder_of(person_id) / "puzzles.json"

    @property
    def settings_file(self) -> Path:
        return self.settings_folder / "settings.json"
