"""Read requirements files and tell whether they are met, without pip or importlib.metadata."""

import os

# For each operator, the results of comparing the installed version that satisfy it.
_OPERATORS = {">=": (0, 1), "<=": (-1, 0), "==": (0,), "!=": (-1, 1), ">": (1,), "<": (-1,)}
_VERSION_PARTS = 6


class Requirement:
    """A line such as `openpyxl>=3.1.5,<3.2`. Extras, markers and URLs are not supported."""

    def __init__(self, line: str) -> None:
        self.line = "".join(line.split())
        start = next((i for i, sign in enumerate(self.line) if sign in "<>=!~"), len(self.line))
        self.name = canonical_name(self.line[:start])
        clauses = [clause for clause in self.line[start:].split(",") if clause]
        self._bounds = [(_operator(clause), _numbers(clause.lstrip("<>=!"))) for clause in clauses]
        is_name = self.name[:1].isalnum() and self.name.replace("_", "").isalnum()
        are_bounds = all(operator in _OPERATORS for operator, _ in self._bounds)
        if not is_name or not are_bounds or set(self.line) & set(";*"):
            raise ValueError(f"the requirement {line.strip()!r} is not a name with version bounds")

    def allows(self, version: str) -> bool:
        """Whether that version lies within the bounds."""
        numbers = _numbers(version)
        return all(
            (numbers > bound) - (numbers < bound) in _OPERATORS[operator]
            for operator, bound in self._bounds
        )


def read_requirements(path: str) -> list[Requirement]:
    """The requirements in a file and in those that it includes with `-r`."""
    with open(path, encoding="utf-8") as file:
        lines = [line.partition("#")[0].strip() for line in file]
    requirements = []
    for line in lines:
        if line.startswith("-r "):
            requirements += read_requirements(os.path.join(os.path.dirname(path), line[3:].strip()))
        elif line:
            requirements.append(Requirement(line))
    return requirements


def are_met(requirements: list[Requirement], folders: list[str]) -> bool:
    """Whether importing from these folders, in order, gives an allowed version of everything."""
    versions: dict[str, str] = {}
    for folder in folders:
        for entry in _names_in(folder or os.curdir):
            if entry.endswith(".dist-info"):
                name, _, version = entry.removesuffix(".dist-info").rpartition("-")
                versions.setdefault(canonical_name(name), version)
    return all(each.name in versions and each.allows(versions[each.name]) for each in requirements)


def canonical_name(name: str) -> str:
    """The spelling under which `Font-Source` and `font_source` are the same package."""
    return name.lower().replace("-", "_").replace(".", "_")


def _names_in(folder: str) -> list[str]:
    """What a folder holds; nothing if it is missing or unreadable."""
    try:
        return os.listdir(folder)
    except OSError:
        return []


def _operator(clause: str) -> str:
    return clause[: len(clause) - len(clause.lstrip("<>=!"))]


def _numbers(version: str) -> list[int]:
    """A version's release numbers, padded so that 3.2 equals 3.2.0."""
    suffix = version.lstrip("0123456789.")
    numbers = [int(part) for part in version.removesuffix(suffix).split(".") if part]
    return numbers + [0] * (_VERSION_PARTS - len(numbers))
