"""An encounter: a real map, set up as an ordinary game."""
