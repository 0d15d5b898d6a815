"""Hints and reviews as numbers and reason codes. The sentences are in `game.i18n.advice`."""
