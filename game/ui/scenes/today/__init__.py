"""Today: the deal of the day and its calendar, the day's puzzles, and one's own mistakes."""
