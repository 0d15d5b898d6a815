"""Pieces that several cards share: heads, hands, headgear, cloth and foliage."""
