"""One fight, frame by frame."""
