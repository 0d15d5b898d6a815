"""Small exercises for a beginner, made on the spot: see `docs/lessons.md`."""
