"""Add Card Parlor to the system's app menu, or remove it."""

from argparse import ArgumentParser, Namespace

from app.launch import shortcut


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "action", choices=("add", "remove"), help="add the entry to the app menu, or remove it"
    )


def run(arguments: Namespace) -> int:
    """Add or remove the entry, and say what was done."""
    if arguments.action == "add":
        print(f"Added Card Parlor to the app menu: {shortcut.add()}")
    elif shortcut.remove():
        print("Removed Card Parlor from the app menu.")
    else:
        print("Card Parlor was not in the app menu.")
    return 0
