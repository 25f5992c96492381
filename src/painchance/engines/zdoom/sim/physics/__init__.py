"""Movement, and what happens on contact."""
