"""ZDoom and GZDoom."""
