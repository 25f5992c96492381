"""The user's files, as plain data."""
