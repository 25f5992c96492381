"""The built-in library, which serves where the user has no gzdoom.pk3."""
