"""A mod under development: its painchance.toml, its goals, and waiting for a save."""
