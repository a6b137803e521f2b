"""Turns a run into terminal text and files."""

import os
import secrets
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
    if os.environ.get("GITHUB_ACTIONS") != "true":
        terminal.show(run, folder / "report.html", verbose=verbose)
        return
    # GitHub obeys commands in a log, and a manuscript's text must not pass for one.
    token = secrets.token_hex()
    print(f"::stop-commands::{token}", flush=True)
    terminal.show(run, folder / "report.html", verbose=verbose)
    print(f"::{token}::", *ci.annotations(run), sep="\n")
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(summary).open("a", encoding="utf-8") as file:
            file.write(pages.markdown(run, summary_only=True))
