"""`show`: a monster or weapon, as the mod's code makes it."""
