"""Finding, filtering, sorting and selecting cards."""
