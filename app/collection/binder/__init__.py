"""A set as the pages of a ring binder."""
