"""A collection with its file: the working copy, recovery and earlier versions."""
