from tkinter import ttk

from app.collection.column_chooser import ColumnChooser


def test_a_double_click_chooses_the_column_under_it(launch):
    app = launch("deck")

    def double_click(dialog):
        (tree,) = app.visible(ttk.Treeview, dialog)
        x, y, _, height = tree.bbox("1")
        for event in ("<Button-1>", "<ButtonRelease-1>", "<Button-1>"):
            tree.event_generate(event, x=x + 40, y=y + height // 2)

    app.on_dialog(double_click)
    assert ColumnChooser(app.window, ["Set", "Value", "Notes"]).choose() == "Value"
    app.settle()
    assert not app.errors
