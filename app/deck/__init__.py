"""The Deck screen."""
