"""Choosing in the line of menus on the felt."""


def pick(driver, button, *beginnings):
    """In the menu of a button, and its submenus, pick the items whose labels begin so."""
    menu = driver.window.nametowidget(driver.button(button)["menu"])
    for beginning in beginnings:
        menu.refill()
        items = [at for at in range(menu.index("end") + 1) if menu.type(at) != "separator"]
        (index,) = (at for at in items if menu.entrycget(at, "label").startswith(beginning))
        if menu.type(index) == "cascade":
            menu = driver.window.nametowidget(menu.entrycget(index, "menu"))
        else:
            menu.invoke(index)
    driver.settle()
