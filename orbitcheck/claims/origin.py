"""Where in a suite something was written."""

import inspect
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Origin:
    file: Path
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


def caller() -> Origin:
    """The statement at the top level of a module that is being run now."""
    frame = inspect.currentframe()
    assert frame is not None
    while frame.f_back is not None and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    return Origin(Path(frame.f_code.co_filename), frame.f_lineno)
