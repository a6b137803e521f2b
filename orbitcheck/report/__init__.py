"""Turns a run into terminal text and files."""

import os
from contextlib import nullcontext
from pathlib import Path

from orbitcheck.claims.results import Run
from orbitcheck.files import json_text, write_text


def publish(run: Run, folder: Path, *, verbose: bool = False) -> None:
    from orbitcheck.report import certificates, ci, data, pages, terminal

    # Everything is rendered before anything is replaced, so that an interruption seldom leaves a mixed set.
    documents = {
        certificates.FILE_NAME: json_text(certificates.certificates(run)),
        data.FILE_NAME: json_text(data.report(run), levels=4),
        "report.md": pages.markdown(run),
        "report.html": pages.html(run),
        "errata.tex": pages.errata(run),
        "junit.xml": ci.junit(run),
    }
    for name, text in documents.items():
        write_text(folder / name, text)
    with ci.on_github(run) if os.environ.get("GITHUB_ACTIONS") == "true" else nullcontext():
        terminal.show(run, folder / "report.html", verbose=verbose)
