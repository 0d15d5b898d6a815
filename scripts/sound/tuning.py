"""Note names, in equal temperament from A at 440 Hz."""

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"": 0, "#": 1, "b": -1, "d": -0.5}


def pitch(note: str) -> float:
    """The frequency of a note written like `G4`, `F#5`, `Bb3` or, a quarter-tone flat, `Ed4`."""
    semitones = SEMITONES_FROM_A[note[0]] + ACCIDENTALS[note[1:-1]] + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (semitones / 12)
