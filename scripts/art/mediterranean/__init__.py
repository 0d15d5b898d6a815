"""The Mediterranean deck: forty cards in the Neapolitan manner."""
