"""The natives that act on the world."""
