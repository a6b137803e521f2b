import json
import textwrap
from pathlib import Path

import pytest

from orbitcheck.cli import main

pytest_plugins = ["pytester"]

PREAMBLE = """\
from hypothesis import strategies as st
from orbitcheck import Notation, Property, Statement

lemma = Statement("bounds", label="Lemma 1", says="Some bounds.")
lemma.let("x in R")
"""


@pytest.fixture(autouse=True)
def private_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("ORBITCHECK_CACHE", str(tmp_path / ".cache"))
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)


class Project:
    """An author's folder, driven through the command line."""

    def __init__(self, folder, capsys):
        self.folder, self._capsys = folder, capsys
        self.out = self.err = ""

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")

    def claims(self, text):
        """The suite is one lemma over a real x, with these claims."""
        preamble = PREAMBLE if "st." in text else PREAMBLE.partition("\n")[2]
        self.write("lemmas/bounds.py", preamble + textwrap.dedent(text))

    def run(self, *arguments):
        status = main(arguments)
        self.out, self.err = self._capsys.readouterr()
        return status

    def verify(self, *arguments):
        return self.run("verify", "--jobs", "1", *arguments)

    def output(self, name):
        return Path(self.folder, "orbitcheck-report", name).read_text(encoding="utf-8")

    @property
    def statements(self):
        return {each["label"]: each for each in json.loads(self.output("report.json"))["statements"]}

    @property
    def checks(self):
        return {check["id"].partition("/")[2]: check for each in self.statements.values() for check in each["checks"]}

    @property
    def verdicts(self):
        return {name: check["verdict"] for name, check in self.checks.items()}


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Project(tmp_path, capsys)
