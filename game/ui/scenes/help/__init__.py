"""The rules, the keys, the lessons and About."""
