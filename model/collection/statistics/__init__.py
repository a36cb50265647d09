"""The figures of many cards, and of two against each other."""
