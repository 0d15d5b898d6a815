"""The sounds that tell the player something. The tunes share the key of G, so they can overlap."""

from numpy.random import Generator

from scripts.sound.instruments import bell, clap, knock, mandolin, slur
from scripts.sound.paper import slide, tick
from scripts.sound.strings import String, pluck
from scripts.sound.synthesis import Layer, Samples, envelope, fade_out, mix, pink_noise
from scripts.sound.tuning import pitch

# Pentatonic, because the notes of one capture ring together.
SCALE = ("G4", "A4", "B4", "D5", "E5", "G5", "A5", "B5")
_MUTED_STRING = String(sustain=0.7, dulling=40, pluck_at=0.2, brightness=2200)


def arpeggio(
    rng: Generator, notes: str, start: float, gap: float, duration: float, rolloff: float = 1.3
) -> list[Layer]:
    """Notes plucked in turn, with the small unevenness of a hand."""
    return [
        (
            start + index * gap + rng.uniform(0, gap / 12),
            rng.uniform(0.26, 0.32) * mandolin(rng, note, duration, rolloff),
        )
        for index, note in enumerate(notes.split())
    ]


def sweep(rng: Generator) -> Samples:
    """A scopa: the table brushed clear, then a rising chord."""
    ticks = [(start, 0.4 * tick(rng)) for start in rng.uniform(0.1, 0.35, 7)]
    chord = arpeggio(rng, "G4 B4 D5 G5", start=0.3, gap=0.085, duration=0.9)
    return mix((0, 0.4 * slide(rng, 0.45, 500, 4500)), *ticks, *chord)


def settebello(rng: Generator) -> Samples:
    """The seven of coins taken: two chimes over one plucked note."""
    return mix(
        (0, 0.7 * bell(rng, "D6", 0.6)),
        (0, 0.2 * mandolin(rng, "G4")),
        (rng.uniform(0.09, 0.11), bell(rng, "G6")),
    )


def refusal(rng: Generator) -> Samples:
    """A move that is not allowed: two wooden taps, nearly level, with no buzz."""
    hertz = rng.uniform(500, 550)
    return mix(
        (0, knock(hertz, decay=0.02, attack=0.004)),
        (rng.uniform(0.095, 0.11), 0.7 * knock(hertz * 0.94, decay=0.024, attack=0.005)),
    )


def score(rng: Generator) -> Samples:
    """One point counted: a pencil lands on the pad, dips, and flicks up."""
    landing = fade_out(pink_noise(rng, 0.04, 450, 1500) * envelope(0.04, 0.0005, 0.006))
    dip = slide(rng, rng.uniform(0.035, 0.045), 1100, 3400)
    flick = slide(rng, rng.uniform(0.11, 0.13), 1500, 4500)
    return mix((0, landing), (0.004, 0.45 * dip), (rng.uniform(0.05, 0.06), 0.7 * flick))


def note(rng: Generator, step: int) -> Samples:
    """One card of a capture gathered."""
    return fade_out(pluck(rng, _MUTED_STRING, pitch(SCALE[step]), 0.25, force=0.7))


def cheer(rng: Generator, variant: int) -> Samples:
    """A character is pleased: a few light claps over a string that slides up."""
    first, last = (("B4", "D5"), ("D5", "G5"), ("A4", "B4"), ("E5", "G5"))[variant]
    gap = rng.uniform(0.13, 0.16)
    claps = [
        (index * gap + rng.uniform(0, 0.012), gain * clap(rng))
        for index, gain in enumerate((0.8, 1, 0.85, 0.6)[: 3 + variant % 2])
    ]
    return mix(*claps, (0.02, 0.45 * slur(first, last, 0.55)))


def despair(rng: Generator, variant: int) -> Samples:
    """A character is sorry: a string that slides down, and a hand let fall on the table."""
    first, last = (("D5", "B4"), ("B4", "G4"), ("E5", "B4"), ("D5", "A4"))[variant]
    hand = knock(rng.uniform(420, 470), decay=0.018, attack=0.004)
    return mix((0, slur(first, last, 0.8)), (rng.uniform(0.42, 0.5), 0.35 * hand))


def win(rng: Generator) -> Samples:
    """A run up the chord, a swelling tremolo and a strum with a chime on top."""
    run = arpeggio(rng, "D4 G4 B4 D5", start=0, gap=0.11, duration=0.7)
    tremolo = [
        (0.46 + stroke * 0.068, (0.11 + 0.014 * stroke) * mandolin(rng, note, 0.3))
        for stroke, pair in enumerate([("C5", "E5")] * 4 + [("D5", "F#5")] * 4)
        for note in pair
    ]
    strum = arpeggio(rng, "G3 D4 B4 G5", start=1.04, gap=0.022, duration=1.4)
    return mix(*run, *tremolo, *strum, (1.12, 0.16 * bell(rng, "G6", 1.2)))


def loss(rng: Generator) -> Samples:
    """Three soft notes stepping down to a resting chord."""
    steps = arpeggio(rng, "E5 D5 B4", start=0, gap=0.22, duration=0.9, rolloff=2)
    rest = arpeggio(rng, "E4 G4 B4", start=0.72, gap=0.04, duration=1.2, rolloff=2)
    return mix(*steps, *rest)
