"""Images, made with Pillow. Nothing here touches Tk."""
