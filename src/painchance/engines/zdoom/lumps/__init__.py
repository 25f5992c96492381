"""The lumps that scripts depend on, read as GZDoom reads them, into plain data."""
