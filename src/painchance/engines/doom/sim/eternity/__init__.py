"""What Eternity adds to the simulation."""
