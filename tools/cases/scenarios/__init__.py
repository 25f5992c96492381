"""Seeded generators of cases for the differential test. Each mode is `(seed) -> drafts`."""
