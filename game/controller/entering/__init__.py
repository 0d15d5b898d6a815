"""Entering a round that was played with real cards."""
