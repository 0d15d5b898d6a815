"""Authoring tools: art, sound, screenshots and translations."""
