"""Pictures for the Craps screen, drawn with Pillow. Nothing here touches Tk."""
