"""How the core is compiled. docs/dev/building.md follows a build from start to end."""
