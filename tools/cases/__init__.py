"""Making, storing and comparing conformance cases."""
