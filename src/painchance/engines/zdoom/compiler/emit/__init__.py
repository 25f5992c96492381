"""From checked terms to instructions."""
