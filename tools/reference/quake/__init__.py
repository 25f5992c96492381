"""Quake."""
