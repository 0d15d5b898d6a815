"""A round played with real cards, as far as it has been entered."""
