"""Resolves the names and numbers in definitions into objects that the simulator runs."""
