"""Opens the data folder for a command, and says what had to be mended in it."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.console import complain
from game.controller.services import Services
from game.model.home import Home


@contextmanager
def opened_home() -> Iterator[Services]:
    services = Services(Home.default())
    try:
        yield services
    finally:
        for notice in services.pass_on_notices():
            complain(str(notice))
