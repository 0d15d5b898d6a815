"""`scopa-cli`: the engine without a window. One module a command."""
