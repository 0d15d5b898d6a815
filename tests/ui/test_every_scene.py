"""A tour of every scene at the smallest window: text fits, and the keys reach everything."""

import pygame
import pytest

from game.i18n.language import LANGUAGES
from game.ui.harness.pilot import FRAME
from game.ui.shell.waiting import Waiting
from game.ui.table.scene import TableScene
from scripts.screenshots import tour
from tests.i18n.figures import figures_in
from tests.ui.tables import misfits, on_screen

NOT_PLAIN = ("about", "board-figures")  # version numbers; and a tab that asks for the figures


def unreachable(pilot):
    layer = pilot.scene.layer
    before, missing = layer.focused, {each.key for each in layer.root.walk() if each.key}
    for _ in range(len(missing) + 1):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):  # `press` would sit out a Waiting dialog
            pygame.event.post(pygame.Event(kind, key=pygame.K_TAB, mod=0))
            pilot.pass_time(FRAME)
        focused = layer.focused
        if focused and 0 <= focused.rect.top < pilot.app.display.theme.size[1]:
            missing.discard(focused.key)
    layer.focus(None if isinstance(pilot.scene, TableScene) else before)
    pilot.app.display.uses_keys = False
    return missing


def unplain(pilot):
    """The figures that are written or would be read out."""
    return figures_in(f"{on_screen(pilot)} {pilot.scene.layer.root.spoken()}")


def test_text_fits_and_is_plain_in_every_language_and_tab_reaches_every_button(launch, home):
    pilot = launch(welcome=True, seed=7, draws_every=50)
    app, faults, seen, heard, one_click_away = pilot.app, set(), 0, [], set()
    moving = []
    app.voice.speech.say = lambda text, **_: heard.append(text)
    for name in tour(pilot):
        if name not in NOT_PLAIN:
            faults |= {(name, "speech", text) for text in heard if figures_in(text)}
        if app.stack.top.is_busy and not isinstance(app.stack.top, Waiting):
            # A change of zoom would skip the animation that the tour is following.
            faults |= {(name, "as it stands", text) for text in misfits(pilot)}
            moving.append(name)
            continue
        seen += 1
        faults |= {(name, "keys", key) for key in unreachable(pilot)}
        heard.clear()
        if pilot.scene.layer.find("figures"):
            one_click_away.add(name)
        for zoom in (150, 100):
            for language in reversed(LANGUAGES):
                app.preferences.change(language=language, zoom=zoom)
                faults |= {(name, f"{language} {zoom}%", text) for text in misfits(pilot)}
                if name not in NOT_PLAIN:
                    faults |= {(name, language, figure) for figure in unplain(pilot)}
                if name in one_click_away:
                    app.preferences.change(shows_figures=True)
                    faults |= {(name, f"figures {language} {zoom}%", e) for e in misfits(pilot)}
                    app.preferences.change(shows_figures=False)
    # A path may be too long for any line, and is then rightly broken.
    assert sorted(each for each in faults if str(home.root) not in each[2]) == []
    assert seen > 130 and len(moving) < 25, (seen, moving)
    assert one_click_away >= {"card-memory", "board", "puzzle", "album-form", "album-charts"}


def test_repainting_only_what_changed_gives_the_whole_picture(launch):
    pilot = launch(rules="scopa", draws_every=1)
    pilot.app.display.masters.wait()
    for step in range(40):
        pilot.pass_time(0.11)
        if step > 25 and step % 3 == 0:
            pilot.press(pygame.K_RETURN)
        partial = pilot.app.window.surface.copy()
        pilot.app.window.surface.fill("magenta")
        pilot.loop.screen.forget()
        pilot.loop.draw()
        # SDL blends the odd pixels at a blit's edge with other rounding.
        alike = pygame.mask.from_threshold(partial, 0, (4, 4, 4, 255), pilot.app.window.surface)
        assert alike.count() == partial.width * partial.height


@pytest.mark.parametrize("size", [(1280, 720), (960, 1000)])
def test_a_resize_in_mid_deal_gives_the_picture_of_a_fresh_layout(launch, size):
    pilot = launch(rules="scopa")
    pilot.pass_time(1.2)
    pilot.resize(size)
    stage = pilot.scene.stage
    assert not stage.is_busy
    assert stage.layout.theme.size == size
    assert len(stage.poses()) == 16
