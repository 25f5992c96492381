"""A thing or weapon as a readable actor, found from its definitions without running it."""
