"""Plays a recorded case of GZDoom, and writes down what happens in it."""
