"""The map, where things are in it, and what they see and hear."""
