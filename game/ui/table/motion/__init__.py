"""How cards move between two positions."""
