"""What makes a class an actor: its properties, flags and states."""
