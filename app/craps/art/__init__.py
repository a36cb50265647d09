"""Pictures for the Craps table, drawn with Pillow. Nothing here touches Tk."""
