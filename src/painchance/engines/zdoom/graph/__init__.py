"""What a class can come to do, found without running it."""
