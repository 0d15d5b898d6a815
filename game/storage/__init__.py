"""Everything kept on disk: matches, the archive, settings, house rules and imported decks."""
