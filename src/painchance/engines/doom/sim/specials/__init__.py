"""What lines and sectors do: doors, lifts, crushers, teleporters, lights and hazards."""
