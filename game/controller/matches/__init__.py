"""Starting, keeping and listing matches, and each person's history of them."""
