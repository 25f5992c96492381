"""The manual's generated pages. Each writer has a `PAGE`, and a `render` that gives its text."""
