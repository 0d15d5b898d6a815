"""Owns the true state of a match: takes moves, saves them, and hands out what may be seen."""
