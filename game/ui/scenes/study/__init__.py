"""The review and the statistics."""
