"""A level with no map, in which one monster is hit."""
