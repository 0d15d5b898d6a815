"""When the characters react and speak. Nothing here can reach a hand or the stock."""
