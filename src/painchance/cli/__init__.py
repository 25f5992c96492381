"""The commands: thin wrappers on the Python API."""
