"""The register machine, and the classes and functions that it runs."""
