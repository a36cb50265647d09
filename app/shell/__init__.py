"""The main window: sidebar, menus, shortcuts and error reporting."""
