"""The six places: a view, a cloth and a few props each."""
