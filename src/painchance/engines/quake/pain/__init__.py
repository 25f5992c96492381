"""Measures the staggers of a Quake mod by running its code."""
