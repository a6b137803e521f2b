"""What a relation does at a point, as far as numerical evidence goes."""

from enum import IntEnum


class Outcome(IntEnum):
    OUTSIDE = 0
    """The point is not in the domain."""
    UNKNOWN = 1
    HOLDS = 2
    BORDERLINE = 3
    """Only exact arithmetic can tell: a strict inequality is tight, or an argument is at the edge of its domain."""
    UNDEFINED = 4
    FAILS = 5
