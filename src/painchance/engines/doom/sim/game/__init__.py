"""Demo input, traces, and the screens between maps."""
