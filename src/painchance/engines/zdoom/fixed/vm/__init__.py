"""The evaluator of a state's action."""
