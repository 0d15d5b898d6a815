"""The widgets and sheets over the table."""
