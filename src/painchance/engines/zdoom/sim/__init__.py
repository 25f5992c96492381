"""ZDoom's world, and the natives that act on it."""
