"""The moving player in a real map. Nothing here changes the world but his commands."""
