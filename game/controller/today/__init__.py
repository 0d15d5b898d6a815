"""The deal of the day, its par, and the household's results."""
