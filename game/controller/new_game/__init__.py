"""The choices on New game, and the house rules that they draw on."""
