"""`shortcut add` and `shortcut remove`: the entry in the system's app menu."""

from argparse import ArgumentParser, Namespace

from app import NAME
from app.launch import shortcut


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "action", choices=("add", "remove"), help="add the entry to the app menu, or remove it"
    )


def run(arguments: Namespace) -> int:
    if arguments.action == "add":
        print(f"Added {NAME} to the app menu: {shortcut.add()}")
    elif shortcut.remove():
        print(f"Removed {NAME} from the app menu.")
    else:
        print(f"{NAME} was not in the app menu.")
    return 0
