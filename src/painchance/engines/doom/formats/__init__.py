"""The files that only Doom's ports and Eternity read."""
