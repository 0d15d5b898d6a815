"""A round in play, and what the screen may show of it."""
