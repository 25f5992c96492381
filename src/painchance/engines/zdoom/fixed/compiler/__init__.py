"""DECORATE and ZScript become content that the simulator runs."""
