"""Maps under Doom's ports and Eternity."""
