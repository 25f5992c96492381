"""Quake: runs a mod's own progs.dat."""
