"""dsda-doom."""
