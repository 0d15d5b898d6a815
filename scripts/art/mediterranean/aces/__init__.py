"""The four aces, each filling its card."""
