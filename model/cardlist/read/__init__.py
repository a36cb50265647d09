"""Finding the cards among a sheet's rows."""
