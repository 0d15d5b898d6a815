"""Drawing: the display list, the theme, text, icons and the scenery."""
