"""The theme, the animator and the widgets that screens share."""
