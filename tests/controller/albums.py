"""The charts of whoever is at the screen, as the album reads them after a fresh launch."""

from game.controller.album.contents import Reviewing, read_album
from game.controller.services import Services


def launched(home, *reporting, **more):
    """As the window starts: it waits until the matches have said who lives here."""
    services = Services(home)
    if services.household.awaits_matches:
        services.histories.catch_up(*reporting, **more)
        services.refresh()
    return services


def charts_of(home, *reporting, review=True, **more):
    history = launched(home, *reporting, **more).history
    reviewing = Reviewing.LATEST if review else Reviewing.NONE
    return read_album(history, *reporting, review=reviewing, **more).statistics
