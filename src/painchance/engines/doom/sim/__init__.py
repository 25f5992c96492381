"""The simulator: one world, run a tic at a time exactly as the engine runs it."""
