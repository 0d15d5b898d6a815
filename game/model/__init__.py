"""Plain values that every room shares, and the catalogues read from data."""
