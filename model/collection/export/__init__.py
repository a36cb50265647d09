"""Cards as they are passed on to someone else: which copies, which columns, and in what form."""
