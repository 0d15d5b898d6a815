"""The three card backs. Each looks the same when turned upside down."""
