"""How entities move and collide, as in the original engine."""
