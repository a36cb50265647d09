"""Lists and saved filters: the rail, their commands, and dropping cards on them."""
