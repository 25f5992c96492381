"""The QuakeC machine."""
