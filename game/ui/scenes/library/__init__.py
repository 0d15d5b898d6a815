"""Saved matches, and exporting one."""
