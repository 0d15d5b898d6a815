"""A person's turn, from a press to a move."""
