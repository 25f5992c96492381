"""Running the real engines, to compare with them."""
