"""Scripts that make the assets, the screenshots and the self-contained app."""
