"""What `check` finds in DECORATE and ZScript, besides what the compiler does."""
