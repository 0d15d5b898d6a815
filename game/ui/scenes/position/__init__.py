"""From a game with real cards: setting up a position, and entering a whole round."""
