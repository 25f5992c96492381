"""Quake's server in a box of a room, and the trials and fights that are played in it."""
