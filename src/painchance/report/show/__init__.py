"""Reports of `show`."""
