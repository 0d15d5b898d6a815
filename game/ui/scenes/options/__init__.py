"""Settings, and importing a deck."""
