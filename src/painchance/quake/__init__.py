"""The QuakeC machine, and a level with no map in which it runs one monster."""
