"""Cards as they lie and fly: shadow, outline, tilt and flip."""

from enum import Enum, auto

import pygame
from pygame import Surface

from game.engine.cards import Card
from game.ui.cards.deck import Deck
from game.ui.cards.faces import CORNER, face, rounded
from game.ui.cards.masters import Masters
from game.ui.draw.surface_cache import cached_surface
from game.ui.draw.svg import rasterised
from game.ui.draw.theme import PAPER, SHADOW, Colour

_MARGIN = 0.07  # of the height, for the shadow and the outline
_OUTLINE, _BOLD_OUTLINE = 0.03, 0.052  # of the height; bold where no other card may be dimmed
_CROSS = 0.21  # of the height; it sits on the one lower corner that has no index
_SUPERSAMPLED_UP_TO = 170  # pixels; tilting a smaller card directly would blur it
_SMOOTH_FLIGHT_UP_TO = 300  # pixels; above it, jagged edges in motion are too fine to see
_ALIASED_BELOW = 0.6  # of its size; turning and shrinking at once would break its lines
_THUMBNAIL = 104
_PAPER_EDGE: Colour = (0x8C, 0x80, 0x68)


class Look(Enum):
    PLAIN = auto()
    FADED = auto()
    CROSSED = auto()  # what FADED becomes where no card may be dimmed
    OUTLINED = auto()
    PICKED = auto()
    SECOND_GROUP = auto()
    THIRD_GROUP = auto()
    FOURTH_GROUP = auto()
    SHARED = auto()  # by several groups
    MISTAKEN = auto()  # outlined and crossed, so that colour is not the only sign


GROUP_LOOKS = (Look.OUTLINED, Look.SECOND_GROUP, Look.THIRD_GROUP, Look.FOURTH_GROUP)
OUTLINES: dict[Look, Colour] = {
    Look.PICKED: (0xFF, 0xCD, 0x38),
    Look.OUTLINED: (0x7F, 0xDC, 0xFF),
    Look.SECOND_GROUP: (0xFF, 0x9A, 0x7A),
    Look.THIRD_GROUP: (0xB4, 0xF0, 0x78),
    Look.FOURTH_GROUP: (0xE0, 0xB0, 0xFF),
    Look.SHARED: (0xFF, 0xFF, 0xFF),
    Look.MISTAKEN: (0xFF, 0x55, 0x4A),
}


class CardArt:
    """Sprites centred on their card."""

    def __init__(self, masters: Masters, deck: Deck) -> None:
        self.masters = masters
        self.deck = deck

    def resting(
        self,
        card: Card | None,
        height: int,
        angle: float = 0,
        look: Look = Look.PLAIN,
        is_raised: bool = False,
    ) -> Surface:
        if look is Look.FADED and not self.deck.may_dim:
            look = Look.CROSSED
        outline = _BOLD_OUTLINE if look is Look.PICKED and not self.deck.may_dim else _OUTLINE
        sharpness = 2 if angle and height <= _SUPERSAMPLED_UP_TO else 1
        picture = face(self.masters, self.deck, card, height, sharpness)
        return _resting(picture, round(angle, 1), look, sharpness, is_raised, outline)

    def flying(
        self, card: Card | None, full_height: int, height: float, angle: float, width_share: float
    ) -> Surface:
        """A card in motion, drawn afresh from its resting sprite of `full_height`."""
        sprite, scale = self.resting(card, full_height), height / full_height
        width = max(2, round(sprite.width * width_share))
        if full_height > _SMOOTH_FLIGHT_UP_TO:
            size = (round(width * scale), round(sprite.height * scale))
            return pygame.transform.rotate(pygame.transform.scale(sprite, size), angle)
        if scale < _ALIASED_BELOW:
            size = (max(2, round(width * scale)), round(sprite.height * scale))
            return pygame.transform.rotozoom(pygame.transform.smoothscale(sprite, size), angle, 1)
        if width != sprite.width:
            sprite = pygame.transform.scale(sprite, (width, sprite.height))
        return pygame.transform.rotozoom(sprite, angle, scale)

    def pile(self, height: int, count: int) -> Surface:
        """Face-down cards, with an edge showing for every few."""
        return _pile(face(self.masters, self.deck, None, height), min(8, (count + 2) // 4))


@cached_surface(megabytes=6)
def _shadow(size: tuple[int, int], is_raised: bool = False) -> Surface:
    margin = round(size[1] * _MARGIN)
    whole = (size[0] + 2 * margin, size[1] + 2 * margin)
    # Blurring a thumbnail and enlarging it looks the same as blurring at full size.
    scale = _THUMBNAIL / whole[1]
    soft = Surface((round(whole[0] * scale), _THUMBNAIL), pygame.SRCALPHA)
    soft.fill((*SHADOW, 0))
    right, down, darkness = (1.42, 1.45, 170) if is_raised else (1.1, 1.24, 125)
    card = [round(v * scale) for v in (margin * right, margin * down, *size)]
    pygame.draw.rect(soft, (*SHADOW, darkness), card, border_radius=4)
    shadow = pygame.transform.smoothscale(pygame.transform.gaussian_blur(soft, 2), whole)
    line = max(1, size[1] // 220)
    contact = rounded((size[0] + 2 * line, size[1] + 2 * line), round(size[1] * CORNER), SHADOW)
    contact = contact.copy()
    contact.set_alpha(105)
    shadow.blit(contact, (margin - line, margin - line // 2))
    return shadow


@cached_surface(megabytes=32)
def _resting(
    picture: Surface, angle: float, look: Look, sharpness: int, is_raised: bool, thickness: float
) -> Surface:
    sprite = _shadow(picture.size, is_raised).copy()
    centre = sprite.get_rect().center
    if colour := OUTLINES.get(look):
        line = max(2 * sharpness, round(picture.height * thickness))
        size = (picture.width + 2 * line, picture.height + 2 * line)
        outline = rounded(size, round(picture.height * CORNER) + line, colour)
        sprite.blit(outline, outline.get_rect(center=centre))
        thin = max(2 * sharpness, round(picture.height * _OUTLINE))
        gap = rounded(
            picture.get_rect().inflate(2 * thin // 3, 2 * thin // 3).size, 2 * thin, SHADOW
        )
        sprite.blit(gap, gap.get_rect(center=centre))
    sprite.blit(picture, picture.get_rect(center=centre))
    if look is Look.FADED:
        sprite.fill((150, 156, 150, 150), special_flags=pygame.BLEND_RGBA_MULT)
    if look in (Look.CROSSED, Look.MISTAKEN):
        cross = _cross(round(picture.height * _CROSS))
        sprite.blit(cross, cross.get_rect(bottomleft=(cross.width // 8, sprite.height)))
    if angle:
        sprite = pygame.transform.rotozoom(sprite, angle, 1)
    return pygame.transform.smoothscale_by(sprite, 1 / sharpness) if sharpness > 1 else sprite


@cached_surface(megabytes=1)
def _cross(pixels: int) -> Surface:
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20" stroke="#fff">'
        '<circle cx="10" cy="10" r="9.2" stroke-width="1.2"/>'
        '<path d="M6.3 6.3l7.4 7.4m0-7.4l-7.4 7.4" stroke-width="2.6" stroke-linecap="round"/>'
        "</svg>"
    )
    return rasterised(svg, (pixels, pixels))


@cached_surface(megabytes=4)
def _pile(back: Surface, edges: int) -> Surface:
    step, radius = max(1, back.height // 70), round(back.height * CORNER)
    shadow, depth = _shadow(back.size), edges * step
    sprite = Surface((shadow.width + 2 * depth, shadow.height + 2 * depth), pygame.SRCALPHA)
    top = back.get_rect(center=sprite.get_rect().center)
    sprite.blit(shadow, shadow.get_rect(center=top.move(depth // 2, depth).center))
    for layer in range(edges, 0, -1):
        place = top.move(layer * step // 2, layer * step)
        sprite.blit(rounded(back.size, radius, _PAPER_EDGE), place)
        sprite.blit(rounded(back.size, radius, PAPER), place.move(0, -1 - step // 4))
    sprite.blit(rounded(back.size, radius, _PAPER_EDGE), top.move(0, 1))
    sprite.blit(back, top)
    return sprite


@cached_surface(megabytes=2)
def mat(size: tuple[int, int]) -> Surface:
    """The patch of felt where a side keeps its pile, until it has one."""
    mark = rounded(size, round(size[1] * CORNER * 3), SHADOW).copy()
    mark.fill((255, 255, 255, 48), special_flags=pygame.BLEND_RGBA_MULT)
    return mark
