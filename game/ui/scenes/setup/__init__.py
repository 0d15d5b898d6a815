"""New game and its house rules."""
