"""The par of each daily deal, which takes seconds to work out."""

from game import __version__
from game.storage.matches.index import Index


class Pars:
    """Stored pars, for this version only, since another's Master may play differently."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def get(self, origin: str) -> float | None:
        query, values = (
            "SELECT par FROM pars WHERE origin = ? AND version = ?",
            (origin, __version__),
        )
        row = self._index.read(lambda db: db.execute(query, values).fetchone())
        return row[0] if row else None

    def keep(self, origin: str, par: float) -> None:
        values = origin, __version__, par
        self._index.write(lambda db: db.execute("REPLACE INTO pars VALUES (?, ?, ?)", values))
