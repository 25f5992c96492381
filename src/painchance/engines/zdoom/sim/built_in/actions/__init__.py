"""The built-in library's methods and action functions of actors."""
