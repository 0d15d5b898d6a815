"""Catalogues, and the game told in whole sentences."""
