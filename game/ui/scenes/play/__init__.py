"""The dialogs of a match."""
