"""Scopa and Escoba for the desktop."""

__version__ = "0.1.0"
