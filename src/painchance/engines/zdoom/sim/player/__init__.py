"""The player's side of the engine. The rest of him is the library's scripts."""
