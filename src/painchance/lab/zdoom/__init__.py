"""Duels under ZDoom's rules."""
