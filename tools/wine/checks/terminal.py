"""The terminal commands, with their output sent elsewhere by `cmd`."""

from tools.wine.download import Download
from tools.wine.failure import expect

_NAME = "Łódź 龍"
_ROWS = 3


def redirected_output(app: Download) -> None:
    """output that is sent to a file is UTF-8, and a closed pipe is no failure"""
    rows = "Name,Type,HP,Shiny,Move Name 1,Damage 1\n" + f"{_NAME},Fire,50,0,Hit,20\n" * _ROWS
    (app.documents / "cards.csv").write_text(rows, encoding="utf-8")
    listing = ["python", app.path_of("main.py"), "collection", "list", "cards.csv"]
    app.prefix.run("cmd", "/c", *listing, ">", "out.txt", folder=app.documents)
    written = (app.documents / "out.txt").read_bytes()
    expect(written.count(_NAME.encode()) == _ROWS, f"The file begins {written[:200]!r}.")
    # Wine's cmd imitates a pipe with a file, so Python plays the reader that leaves.
    reader = (
        "import subprocess, sys; listing = subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE);"
        "listing.stdout.close(); sys.exit(listing.wait())"
    )
    app.prefix.run("python", "-c", reader, *listing, folder=app.documents)
