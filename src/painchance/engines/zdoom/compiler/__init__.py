"""From the tree to a `Program`: classes at load, and each function when it is first needed."""
