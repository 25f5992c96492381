"""The map: its geometry, and what finds things in it."""
