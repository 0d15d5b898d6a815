"""Scopa and Escoba for the desktop."""

__version__ = "1.1.0"
