"""What the main window does differently on each system."""
