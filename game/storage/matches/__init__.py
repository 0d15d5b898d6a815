"""Saved matches: the file format, the unfinished ones, the archive and the trash."""
