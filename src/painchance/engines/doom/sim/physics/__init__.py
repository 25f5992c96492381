"""Movement and collision."""
