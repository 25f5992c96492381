"""Every public result type."""
