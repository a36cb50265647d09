"""The War screen."""
