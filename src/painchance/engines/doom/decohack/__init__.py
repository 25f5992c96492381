"""From a built patch back to its DECOHack source."""
