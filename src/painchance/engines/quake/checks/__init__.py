"""`check`: what stops a server, found by playing each monster and weapon."""
