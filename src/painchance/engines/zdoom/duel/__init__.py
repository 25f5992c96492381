"""Duels under ZDoom's rules: their set-up, their notes, and their export."""
