"""Laying out the graph of which result cites which: each stands to the right of all that it cites."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from orbitcheck.claims.results import StatementResult

BOX_WIDTH, BOX_HEIGHT, COLUMN_WIDTH, ROW_HEIGHT = 118, 22, 168, 29


@dataclass(frozen=True)
class Box:
    statement: StatementResult
    x: int
    y: int


@dataclass(frozen=True)
class Graph:
    boxes: tuple[Box, ...]
    edges: tuple[tuple[Box, Box], ...]
    """From the cited to the citing."""

    @property
    def size(self) -> tuple[int, int]:
        return max(box.x for box in self.boxes) + BOX_WIDTH + 2, max(box.y for box in self.boxes) + BOX_HEIGHT + 2


def citation_graph(statements: Sequence[StatementResult]) -> Graph | None:
    labels = {each.label for each in statements}
    cites = {
        each.label: [label for label in each.cites if label in labels and label != each.label] for each in statements
    }
    linked = {label for citing, cited in cites.items() if cited for label in (citing, *cited)}
    waiting = [each for each in statements if each.label in linked]
    boxes: dict[str, Box] = {}
    column = 0
    while waiting:
        # In a cycle nothing is ready, and the first of it goes ahead.
        ready = [each for each in waiting if set(cites[each.label]) <= boxes.keys()] or waiting[:1]
        wanted = {
            each.label: fmean([boxes[label].y for label in cites[each.label] if label in boxes] or [0])
            for each in ready
        }
        y = 1 - ROW_HEIGHT
        for statement in sorted(ready, key=lambda each: wanted[each.label]):
            y = max(y + ROW_HEIGHT, round(wanted[statement.label]))
            boxes[statement.label] = Box(statement, 1 + column * COLUMN_WIDTH, y)
        waiting, column = [each for each in waiting if each.label not in boxes], column + 1
    edges = tuple((boxes[cited], box) for label, box in boxes.items() for cited in cites[label])
    return Graph(tuple(boxes.values()), edges) if boxes else None
