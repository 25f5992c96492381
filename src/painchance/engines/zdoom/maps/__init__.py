"""Maps under ZDoom's rules."""
