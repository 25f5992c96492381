"""What ZDoom does in its own way: its actors, their damage, movement and weapons."""
