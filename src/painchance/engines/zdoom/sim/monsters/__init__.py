"""How monsters notice, chase and face their targets, and rise again."""
