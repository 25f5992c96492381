"""Checks on a mod: what will go wrong in play, found from its definitions."""
