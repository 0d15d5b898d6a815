"""The player’s own card pictures: finding them, telling which is which, and keeping them."""
