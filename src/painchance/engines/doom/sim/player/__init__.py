"""The player and his weapons."""
