"""The twelve characters, one to a file, and the portraits of the human players."""
