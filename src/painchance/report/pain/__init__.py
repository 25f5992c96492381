"""Reports of `pain`."""
