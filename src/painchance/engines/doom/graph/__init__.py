"""What a thing or weapon can come to do, found without running it."""
