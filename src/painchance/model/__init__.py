"""What commands and engines agree on."""
