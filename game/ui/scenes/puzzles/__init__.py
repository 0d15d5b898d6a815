"""Puzzles: the book, the themes, and the table on which they are put."""
