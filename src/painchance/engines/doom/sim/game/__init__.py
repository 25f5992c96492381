"""What lies around a level: demos, and the screens between maps."""
