"""ZDoom."""
