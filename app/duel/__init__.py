"""The Duel screen: any collection of trading cards, as a game."""
