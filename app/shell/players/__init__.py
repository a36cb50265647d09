"""The people who play, and their records."""
