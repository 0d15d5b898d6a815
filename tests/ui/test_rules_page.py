"""The Rules page, read with one key."""

import pygame

from game.ui.scenes.help.rules import RulesScene


def test_enter_shows_every_line_before_it_turns_the_page_or_closes(launch):
    pilot = launch(settings={"zoom": 150})
    pilot.click("learn", "rules")
    heard, views = [], []
    pilot.app.voice.speech.say = lambda text, **_: heard.append(text)
    while isinstance(pilot.scene, RulesScene):
        pilot.pass_time(1)
        scroll = pilot.scene.layer.scroll
        bottom = scroll.offset + scroll.rect.height
        left = scroll.hidden - scroll.offset - pilot.app.display.theme.px(scroll.MARGIN)
        views.append((scroll.offset, bottom, left, pilot.widget("next").text))
        pilot.press(pygame.K_RETURN)
    assert len(views) > 4 and len(list(filter(None, heard))) >= len(views) - 1
    assert [view[-1] for view in views] == ["Next"] * (len(views) - 1) + ["Done"]
    for (_, bottom, left, _), (top, *_) in zip(views, [*views[1:], (0,)], strict=True):
        assert 0 < top < bottom if left > 0 else top == 0
