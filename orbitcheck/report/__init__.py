"""Turns a run into terminal text and files."""

from pathlib import Path

from orbitcheck.claims.results import Run
from orbitcheck.files import write_json
from orbitcheck.report import certificates, data, terminal


def publish(run: Run, folder: Path, *, verbose: bool = False) -> None:
    write_json(folder / certificates.FILE_NAME, certificates.certificates(run))
    write_json(folder / data.FILE_NAME, data.report(run), levels=4)
    terminal.show(run, folder, verbose=verbose)
