"""Card memory: which cards are still out."""
