"""A mutation fuzzer for every parser, and for the simulators behind them (docs/dev/tools.md)."""
