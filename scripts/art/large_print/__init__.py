"""The large-print deck: bold suit signs, and a small mark for each court."""
