"""The code that draws the cards. The game ships only the SVG it writes."""
