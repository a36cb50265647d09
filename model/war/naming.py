"""Sentences about a side, which is called "You" when one person plays the computer."""

YOU = "You"


def doing(name: str, verb: str, third_person: str = "") -> str:
    """A name and a verb that agrees with it. By default the third person ends in s.

    >>> doing("You", "take"), doing("Ann", "take"), doing("Ann", "have", "has")
    ('You take', 'Ann takes', 'Ann has')
    """
    return f"{name} {verb if name == YOU else third_person or verb + 's'}"


def whose(name: str) -> str:
    """The possessive of a name.

    >>> whose("You"), whose("Ann")
    ('Your', "Ann's")
    """
    return "Your" if name == YOU else f"{name}'s"
