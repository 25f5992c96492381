"""Playing demos."""
