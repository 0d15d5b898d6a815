"""The making of the game's effects, ambiences and tunes."""
