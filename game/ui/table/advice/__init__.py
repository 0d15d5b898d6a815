"""The coach on the table: its marks, the chances of the leading moves, and the Why drawer."""
