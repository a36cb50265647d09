"""The edits that a collector makes, each as one named step of undo."""
