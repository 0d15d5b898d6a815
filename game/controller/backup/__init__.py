"""Taking everything to another computer."""
