"""GZDoom."""
