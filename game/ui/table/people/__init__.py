"""The other players and the place behind them."""
