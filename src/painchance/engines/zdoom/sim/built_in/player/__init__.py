"""The player's body, and the weapon in his hands."""
