"""Who plays here, whose each seat is, and their settings."""
