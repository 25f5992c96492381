"""A test bench for Doom-engine and Quake monsters."""
