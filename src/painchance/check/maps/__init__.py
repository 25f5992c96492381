"""The checks of a map, for any engine that has `MapRules`."""
