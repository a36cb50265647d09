"""The controls above and below the cards."""
