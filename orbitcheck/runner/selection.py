"""Which checks `--only` means."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from orbitcheck.claims.checks import Check
from orbitcheck.claims.statement import Statement
from orbitcheck.claims.suite import Suite
from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import suggestion


def select(
    suite: Suite, checks: Sequence[Check], labels: Mapping[str, str], wanted: Sequence[str]
) -> tuple[list[Statement], list[Check]]:
    """What is named by label, name, id, or file or folder of the suite, with all that it cites."""
    if not wanted:
        return list(suite.statements), list(checks)
    named: dict[str, list[Statement | Check]] = {}
    for statement in suite.statements:
        for name in (labels[statement.name], statement.name, *_locations(statement.origin.file, suite.folder)):
            named.setdefault(_plain(name), []).append(statement)
    for check in checks:
        statement = check.claim.statement
        locations = _locations(check.claim.origin.file, suite.folder)
        for name in (check.id, check.claim.id, labels[statement.name], statement.name, *locations):
            named.setdefault(_plain(name), []).append(check)
    chosen: set[Statement | Check] = set()
    for name in wanted:
        if _plain(name) not in named:
            raise InputError(
                f"the suite has no statement or check {name!r}{suggestion(name, [*labels.values(), *named])}"
            )
        chosen.update(named[_plain(name)])
    by_id = {check.id: check for check in checks}
    pending = [each for each in chosen if isinstance(each, Check)]
    while pending:
        check = pending.pop()
        pending += [by_id[name] for name in check.cites if by_id[name] not in chosen]
        chosen.update([check.claim.statement, *(by_id[name] for name in check.cites)])
    return [each for each in suite.statements if each in chosen], [each for each in checks if each in chosen]


def _plain(name: str) -> str:
    return " ".join(name.split()).rstrip("/").casefold()


def _locations(file: Path, folder: Path) -> list[str]:
    if not file.is_relative_to(folder):
        return []
    relative = file.relative_to(folder)
    return [
        (root / path).as_posix() for path in (relative, *relative.parents[:-1]) for root in (Path(), Path(folder.name))
    ]
