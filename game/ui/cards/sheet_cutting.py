"""Finds the cards on one picture of a whole deck, without its margins and gutters."""

from itertools import groupby, pairwise
from statistics import mean
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface

from game.controller.own_decks import COLUMNS, ROWS

Span = tuple[int, int]  # from, up to

_STUDIED_AT = 1600  # pixels along the longer side
_LIKE_THE_GROUND = (20, 20, 20, 255)
_DUST = 0.02  # a line with no more than this share of ink is blank
_WIDEST_GUTTER = 0.4  # of a card with its gutter
_ALIKE = 0.9  # the narrowest card over the widest
_SEAM = 0.6  # the share of a line along which the colour must change, for it to be a card's edge
_MUCH_BUSIER = 2  # a cut with this many times the detail of another runs through figures
_SLACK = 2  # pixels by which a cut may miss its seam


class _Lines(NamedTuple):
    """For each line of pixels along one side of the sheet."""

    inked: list[bool]
    is_seam: list[bool]  # a gutter, or the edge of the cards
    detail: list[float]  # the share of its length at which the colour changes


def counts_shown(sheet: Surface) -> tuple[list[int], list[int]]:
    """The numbers of rows, and of columns, that the gutters or the cards' edges allow."""
    across, down = _study(sheet)
    return _counts(down, ROWS), _counts(across, COLUMNS)


def cells_of(sheet: Surface, rows: int, columns: int) -> list[Rect]:
    """Row by row. None is empty, and all lie on the sheet."""
    across, down = (lines.inked for lines in _study(sheet))
    lefts = _scaled(_spans(across, columns), sheet.width / len(across))
    tops = _scaled(_spans(down, rows), sheet.height / len(down))
    return [
        Rect(left, top, max(1, right - left), max(1, bottom - top)).clamp(sheet.get_rect())
        for top, bottom in tops
        for left, right in lefts
    ]


def _study(sheet: Surface) -> tuple[_Lines, _Lines]:
    """From left to right, and from top to bottom."""
    scale = min(1, _STUDIED_AT / max(sheet.size))
    small = pygame.transform.smoothscale(sheet, [max(1, round(n * scale)) for n in sheet.size])
    ink, sideways, downwards = _ink(small), _changes(small, 1, 0), _changes(small, 0, 1)

    def lines(is_across: bool) -> _Lines:
        line = Mask((1, small.height) if is_across else (small.width, 1), fill=True)
        places = [(n, 0) if is_across else (0, n) for n in range(small.size[not is_across])]
        crossing, along = (sideways, downwards) if is_across else (downwards, sideways)

        def shares(mask: Mask) -> list[float]:
            return [mask.overlap_area(line, place) / max(line.get_size()) for place in places]

        inked = [share > _DUST for share in shares(ink)]
        seams = [share > _SEAM or not inked[n] for n, share in enumerate(shares(crossing))]
        return _Lines(inked, seams, shares(along))

    return lines(is_across=True), lines(is_across=False)


def _changes(sheet: Surface, right: int, down: int) -> Mask:
    """The pixels that differ from their neighbour on that side."""
    shifted = sheet.copy()
    shifted.scroll(right, down)
    mask = pygame.mask.from_threshold(sheet, (0, 0, 0), _LIKE_THE_GROUND, shifted)
    mask.invert()
    return mask


def _counts(lines: _Lines, possible: range) -> list[int]:
    """Those for which every cut falls on a seam, or failing that crosses the least detail."""
    runs = _runs(lines.inked, shortest=len(lines.inked) // (possible[-1] * 10))
    if len(runs) in possible and _are_alike(runs):
        return [len(runs)]
    cuts = {
        count: [
            slice(max(0, before[1] - _SLACK), after[0] + _SLACK + 1)
            for before, after in pairwise(_spans(lines.inked, count))
        ]
        for count in possible
    }
    if on_seams := [n for n in possible if all(any(lines.is_seam[cut]) for cut in cuts[n])]:
        return on_seams
    crossed = {n: mean(min(lines.detail[cut], default=1) for cut in cuts[n]) for n in possible}
    return [n for n in possible if crossed[n] <= _MUCH_BUSIER * min(crossed.values())]


def _are_alike(runs: list[Span]) -> bool:
    lengths = [end - start for start, end in runs]
    return min(lengths) >= _ALIKE * max(lengths)


def _ink(sheet: Surface) -> Mask:
    """Whatever differs from the ground, which is taken from a corner."""
    ground = sheet.get_at((0, 0))
    if ground.a < 128:
        return pygame.mask.from_surface(sheet)
    mask = pygame.mask.from_threshold(sheet, ground, _LIKE_THE_GROUND)
    mask.invert()
    return mask


def _spans(inked: list[bool], count: int) -> list[Span]:
    runs = _runs(inked, shortest=len(inked) // (count * 10))
    if len(runs) == count and _are_alike(runs):
        return runs  # cards laid out by hand are not evenly spaced
    whole = _even(0, len(inked), count, 0)
    if not runs:
        return whole
    start, end = inked.index(True), len(inked) - inked[::-1].index(True)
    for gutter in range(int((end - start) / count * _WIDEST_GUTTER), 1, -1):
        spans = _even(start, end, count, gutter)
        if not any(any(inked[spans[n][1] + 1 : spans[n + 1][0]]) for n in range(count - 1)):
            return spans
    # White cards on white have no edges, and what looked like a margin is part of them.
    is_cut_clean = not any(inked[cut] for cut, _end in whole[1:] if cut < len(inked))
    return whole if is_cut_clean else _even(start, end, count, 0)


def _runs(inked: list[bool], shortest: int) -> list[Span]:
    runs = [list(run) for has_ink, run in groupby(range(len(inked)), inked.__getitem__) if has_ink]
    return [(run[0], run[-1] + 1) for run in runs if len(run) >= shortest]


def _even(start: int, end: int, count: int, gutter: int) -> list[Span]:
    step = (end - start + gutter) / count
    return [(round(start + n * step), round(start + (n + 1) * step - gutter)) for n in range(count)]


def _scaled(spans: list[Span], scale: float) -> list[Span]:
    return [(round(start * scale), round(end * scale)) for start, end in spans]
