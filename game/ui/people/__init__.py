"""Pictures of people: the characters at the table, and medallions of anyone."""
