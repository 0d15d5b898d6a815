"""Named sets of house rules."""
