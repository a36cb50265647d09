"""The Craps screen: the plain game, and the casino table behind “Play with chips”."""
