"""Measures the real window's drawing, idling and memory, without a screen."""

import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

import pygame

from game.ai.baselines import greedy_move
from game.ai.players import choose_move
from game.controller.activities.turns import Turns
from game.controller.background import in_background
from game.engine.match import Match, play, start_match
from game.engine.seating import Seating
from game.model.home import Home
from game.model.saved import Player
from game.rulesets.catalogue import catalogue
from game.ui.app import Options
from game.ui.harness.pilot import FRAME, Pilot, go_headless
from game.ui.people.figures import wait_until_prepared
from game.ui.run import keep_going
from game.ui.scenes.play.result import ResultDialog
from game.ui.table.count.dialog import RoundScoreDialog
from game.ui.table.count.festivity import CONFETTI_SECONDS
from game.ui.table.scene import TableScene

_FULL_HD, _4K = (1920, 1080), (3840, 2160)
_DEALS, _ENDINGS = 6, 2
_MATCHES, _WARM_UP_MATCHES = 50, 10
_IDLE_SECONDS = 8
_TIMED_ROUNDS = 8

Figures = Iterator[tuple[str, float | None]]


def window_figures(launched: float) -> Figures:
    go_headless()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        pilot = Pilot(Home.at(home), Options(language="en", size=_FULL_HD, seed=1), draws_every=3)
        try:
            yield "menu_s", time.perf_counter() - launched
            yield from _frames(pilot, "1080")
            yield "frame_1080_thinking_p99_ms", _frames_while_thinking(pilot)
            yield "idle_cpu_percent", _idle_share(pilot) * 100
            yield "hidden_cpu_percent", _hidden_share(pilot) * 100
            yield "turn_two_players_s", _median_turn(pilot, "scopa-italiana", Seating(2))
            yield "turn_four_players_s", _median_turn(pilot, "scopa", Seating(4, 2))
            yield from _memory(pilot)
            yield "resize_worst_frame_ms", _worst_resize(pilot)
            pilot.resize(_4K)
            yield from _frames(pilot, "4k")
        finally:
            pilot.quit()


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def _deal(
    pilot: Pilot, rules_id: str, seating: Seating, level: str, match: Match | None = None
) -> TableScene:
    players = (Player(), *[Player(level=level)] * (seating.players - 1))
    saved = pilot.app.services.library.maker.start(catalogue()[rules_id].rules, seating, players)
    return pilot.start(replace(saved, match=match or saved.match))


def _wait_for_pictures(pilot: Pilot) -> None:
    """For those that threads draw during the shuffle, which takes no real time here."""
    pilot.loop.draw()
    pilot.app.display.masters.wait()
    wait_until_prepared()


def _p99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[-1]


def _frames(pilot: Pilot, name: str) -> Figures:
    """Whole frames, from events to pixels, with six seats: deals, and ends of matches."""
    screen = pilot.app.window.surface
    target, source = screen.copy(), screen.copy()
    blits = [_milliseconds(lambda: target.blit(source)) for _ in range(60)]
    yield f"blit_{name}_ms", statistics.median(blits)
    dealing, playing, ending = _dealing_times(pilot), list[float](), list[float]()
    for match in islice(last_cards(), _ENDINGS):
        for is_at_table, milliseconds in ending_times(pilot, match):
            (playing if is_at_table else ending).append(milliseconds)
    times = dealing + playing + ending
    yield f"frame_{name}_median_ms", statistics.median(times)
    yield f"frame_{name}_p99_ms", _p99(times)
    for part, own in (("deal", dealing), ("play", playing), ("result", ending)):
        yield f"frame_{name}_{part}_p99_ms", _p99(own)


def last_cards() -> Iterator[Match]:
    """Matches with one card left each and no choice: a computer sweeps, and seat 0 wins."""
    seating = Seating(6, 2)
    for deal_code in count():
        match = start_match(catalogue()["scopa"].rules, seating, deal_code)[0]
        positions = []
        while not match.is_over and not match.results:
            positions.append(match)
            match = play(match, greedy_move(match.view(match.state.board.to_move)))[0]
        last = positions[-seating.players :]
        is_forced = all(len(each.state.legal_moves()) == 1 for each in last)
        moves = match.state.board.played[-seating.players :]
        if is_forced and any(each.sweep and each.seat for each in moves) and match.winners == (0,):
            yield last[0]


def ending_times(pilot: Pilot, match: Match) -> Iterator[tuple[bool, float]]:
    """Each frame from these last cards to the end of the confetti, and if it is of the play."""
    table = _deal(pilot, match.record.rules.id, match.record.seating, "casual", match)
    _wait_for_pictures(pilot)
    confetti = round(CONFETTI_SECONDS / FRAME)  # the still frames after it would flatter
    while confetti:
        confetti -= isinstance(pilot.scene, ResultDialog)
        if table.turn:
            table.activity.choose(greedy_move(table.turn.selection.view))
        elif isinstance(pilot.scene, RoundScoreDialog) and not pilot.scene.is_busy:
            pilot.click(pilot.scene.first_focus)
        yield pilot.scene is table, _milliseconds(lambda: pilot.loop.frame(FRAME))


def _frames_while_thinking(pilot: Pilot) -> float:
    """The deals again, while another thread searches a Scopone opening over and over."""
    scopone, done = catalogue()["scopone"], threading.Event()
    view = start_match(scopone.rules, scopone.seatings[0], deal_code=1)[0].view(0)

    def think() -> None:
        while not done.is_set():
            choose_move(view, "master", seed=1)

    thinker = in_background(think)
    times = _dealing_times(pilot)
    done.set()
    thinker.result()
    return _p99(times)


def _dealing_times(pilot: Pilot) -> list[float]:
    times: list[float] = []
    for _ in range(_DEALS):
        table = _deal(pilot, "scopa-italiana", Seating(6), "casual")
        _wait_for_pictures(pilot)
        pilot.loop.frame(0.7)  # the shuffle, in which nothing moves
        while table.stage.is_busy:
            times.append(_milliseconds(lambda: pilot.loop.frame(FRAME)))
    return times


def _idle_share(pilot: Pilot) -> float:
    """The whole process's share of a core while the table waits for the player."""
    pilot.wait_for_input()
    marks: list[tuple[float, float]] = []

    def watch() -> None:
        for pause in (1, _IDLE_SECONDS):
            time.sleep(pause)
            marks.append((time.process_time(), time.perf_counter()))
        pilot.app.running = False

    threading.Thread(target=watch, daemon=True).start()
    pilot.app.running = True
    keep_going(pilot.loop)
    return (marks[1][0] - marks[0][0]) / (marks[1][1] - marks[0][1])


def _hidden_share(pilot: Pilot) -> float:
    pilot.send(pygame.WINDOWMINIMIZED)
    share = _idle_share(pilot)
    pilot.send(pygame.WINDOWRESTORED)
    return share


def _median_turn(pilot: Pilot, rules_id: str, seating: Seating) -> float:
    """Game time from the player's move to their next turn, at normal speed."""
    times = []
    for _ in range(_TIMED_ROUNDS):
        table = _deal(pilot, rules_id, seating, "casual")
        assert isinstance(table.activity, Turns)
        session = table.activity.session
        pilot.wait_until(lambda: pilot.turn)
        while pilot.turn:
            table.activity.choose(greedy_move(pilot.turn.selection.view))
            frames = 0
            while pilot.scene is table and not table.turn:
                while session.awaits_computer and not session.computer_move():
                    time.sleep(0)
                pilot.loop.step(FRAME)
                frames += 1
            times.append(frames * FRAME)
    return statistics.median(times)


def _resident_megabytes(field: str) -> float | None:
    """From Linux's account of the process; None elsewhere."""
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((int(line.split()[1]) / 1024 for line in lines if line.startswith(field)), None)


def _memory(pilot: Pilot) -> Figures:
    for played in range(1, _MATCHES + 1):
        _deal(pilot, "scopa", Seating(4, 2), "beginner")
        pilot.play_on(
            lambda turn: greedy_move(turn.selection.view),
            lambda: isinstance(pilot.scene, ResultDialog),
        )
        if played in (_WARM_UP_MATCHES, _MATCHES):
            yield f"memory_after_{played}_matches_mb", _resident_megabytes("VmRSS")
    yield "memory_peak_1080_mb", _resident_megabytes("VmHWM")


def _worst_resize(pilot: Pilot) -> float:
    """The longest frame while the window's corner is dragged from 1080p down to 1280×720,
    and until the sharp picture is there."""
    _deal(pilot, "scopa-italiana", Seating(6), "casual")
    pilot.wait_for_input()
    pilot.loop.draw()
    times = []
    for step in range(1, 21):
        pilot.app.window.resize((_FULL_HD[0] - 32 * step, _FULL_HD[1] - 18 * step))
        pygame.event.pump()
        times.append(_milliseconds(lambda: pilot.loop.frame(FRAME)))
    while pilot.loop.screen.is_catching_up:
        times.append(_milliseconds(lambda: pilot.loop.frame(FRAME)))
    return max(times)
