"""Linking for the Eternity rules."""
