"""Where things lie on the table, in pixels. Nothing here draws."""
