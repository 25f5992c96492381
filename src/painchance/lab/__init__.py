"""Experiments on a game: duels, demos, pain odds and their statistics."""
