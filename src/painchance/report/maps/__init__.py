"""Reports on maps."""
