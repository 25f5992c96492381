"""Fixed point, angles and random numbers."""
