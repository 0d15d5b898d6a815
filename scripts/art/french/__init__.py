"""The French-suited deck: hearts, diamonds, clubs and spades, with double-headed courts."""
