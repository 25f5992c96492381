"""`encounter`: the moving player in a real map, against all that wakes."""
