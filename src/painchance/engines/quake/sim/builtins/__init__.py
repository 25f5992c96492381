"""The engine's functions that QuakeC calls. None reaches a file, a console or a network."""
