"""The tour: its map, its story, the card of each table, its set pieces and its ending."""
