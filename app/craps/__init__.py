"""The Craps screen: the plain game, and the casino's bets behind “Play with chips”."""
