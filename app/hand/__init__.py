"""The hand's screen: its binary search tree, explained step by step."""
