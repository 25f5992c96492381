"""The natives of combat and of monsters, and the engine's own actions."""
