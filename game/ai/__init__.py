"""Computer players: from a seat's view, and nothing else, to a move."""
