"""Where the fields of the native classes lie. Each constant is named after its field."""
