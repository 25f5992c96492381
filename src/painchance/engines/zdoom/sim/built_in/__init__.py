"""What the engine writes as script, and the built-in library declares as native."""
