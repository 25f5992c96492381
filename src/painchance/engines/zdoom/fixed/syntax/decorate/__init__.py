"""DECORATE, and the syntax that ZScript shares with it."""
