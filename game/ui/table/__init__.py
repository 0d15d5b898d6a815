"""The card table. Layout, selection, choreography and timeline are free of pygame."""
