"""Duels: setting one up as an ordinary game, fighting it, and exporting it."""
