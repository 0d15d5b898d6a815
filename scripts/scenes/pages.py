"""The menus, the records and the people who play."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.engine.cards import PACK
from game.resources import asset
from game.ui.harness.pilot import FRAME, Pilot
from scripts.scenes.driving import Tour, play_to
from scripts.scenes.laying import lay_table


def menus(pilot: Pilot) -> Tour:
    yield "menu"
    pilot.click("learn", "rules")
    for spread, name in enumerate(("rules", "rules-capturing", "rules-scoring")):
        pilot.click(f"tab:{spread}")
        yield name
    pilot.click("back", "back", "settings", "about")
    yield "about"
    pilot.click("back", "back")
    pilot.press(pygame.K_F1)
    yield "keys"
    pilot.click("back", "settings")
    for tab in ("play", "place", "coach", "sound", "access", "cards"):
        pilot.click(f"tab:{tab}")
        yield f"settings-{tab}"
    pilot.app.shell.last_folder = asset("cards")
    pilot.click("import")
    yield "files"
    pilot.click("entry:mediterranean", "choose")
    pilot.wait_for_input()
    yield "deck-import"
    pilot.click("suits:french", "card:7D")
    yield "deck-import-held"
    pilot.click("turn", "back", "back", "back")
    with TemporaryDirectory() as folder:
        for number, card in enumerate(sorted(PACK, key=lambda card: card.value)):
            shutil.copy(asset("cards", "mediterranean", f"{card}.svg"), f"{folder}/{number}.svg")
        pilot.app.routes.import_deck(Path(folder))
        pilot.wait_for_input()
    yield "deck-import-numbered"
    pilot.click("back", "new")
    yield "new-game"
    pilot.click("seat:1")
    yield "characters"
    pilot.click("done", "seat:0", "portrait")
    yield "portraits"
    pilot.click("cancel", "done", "more")
    yield "more-games"
    pilot.click("family:fifteen")
    yield "family"
    pilot.click("game:escoba", "options")
    yield "options"
    pilot.click("place")
    yield "places"
    pilot.click("cancel", "code")
    yield "deal-code"
    pilot.click("answer:0", "tab:capturing", "fewest_cards:True")
    yield "house-rules"
    pilot.click("tab:aces", "ace:always")
    yield "house-rules-aces"
    pilot.click("reset", "tab:scoring", "napola:True")
    yield "house-rules-scoring"
    pilot.click("keep")
    pilot.send(pygame.TEXTINPUT, text="Nonna")
    pilot.click("ok")
    yield "house-rules-kept"
    pilot.click("answer:0", "sets")
    yield "your-sets"
    pilot.click("done", "done", "more")
    yield "more-games-with-a-set"
    pilot.click("cancel")
    yield "new-game-two"
    lay_table(pilot, players=6, people=[1])
    yield "new-game-seats"


def records(pilot: Pilot) -> Tour:
    pilot.app.routes.menu()
    pilot.loop.frame(FRAME)
    yield "menu-continue"
    pilot.click("matches")
    yield "saved-matches"
    pilot.click("tab:archive")
    yield "archive"
    pilot.click("back", "album")
    for page in ("keepsakes", "postcards", "records", "form", "charts"):
        pilot.click(f"tab:{page}")
        pilot.wait_for_input()
        yield f"album-{page}"


def people(pilot: Pilot) -> Tour:
    pilot.app.routes.menu()
    pilot.click("add-person")
    yield "new-player"
    pilot.send(pygame.TEXTINPUT, text="Nonna Maria Grazia")
    pilot.click("done")
    yield "same-player"
    pilot.click("answer:0")
    yield "newcomer"
    pilot.click("experience:knows", "people", "add")
    pilot.send(pygame.TEXTINPUT, text="Léo")
    pilot.click("done", "skip")
    yield "people"
    pilot.click(f"who:{pilot.app.services.household.people[0].id}")
    yield "menu-people"
    lay_table(pilot, "scopa", 4, people=[2], options=["hands:partners"])
    yield "new-game-shared"
    pilot.click("seat:2")
    yield "who-sits-here"
    pilot.click("done", "deal")
    play_to(pilot, 4)
    yield "open-hands"
    pilot.app.routes.menu()
    pilot.click("people", f"remove:{pilot.app.services.household.people[-1].id}", "answer:1")
    yield "people-removed"
