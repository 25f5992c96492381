"""The flags, things and sounds that the engine names in its own code."""
