"""Eternity."""
