"""The rules: pure and immutable, with no files, clock, randomness or prose."""
