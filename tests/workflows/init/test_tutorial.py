"""The tutorial's own commands and edits, taken from the page, and the examples that it leads to."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[3]


class Terminal:
    def __init__(self, project, monkeypatch):
        self.project, self.monkeypatch, self.status, self.statuses = project, monkeypatch, 0, []

    def run(self, command):
        program, *arguments = shlex.split(command)
        if command == "echo $?":
            self.statuses.append(self.status)
            self.status, shown = 0, f"{self.status}\n"
            return shown
        assert self.status == 0, "the page does not show that the command before this one fails"
        if program == "cd":
            self.monkeypatch.chdir(*arguments)
            return ""
        if program == "orbitcheck":
            self.status = self.project.run(*arguments)
            return self.project.out
        return subprocess.run([program, *arguments], capture_output=True, text=True, check=True).stdout


def as_pattern(shown):
    """Three dots stand for any lines, or for the rest of one."""
    lines = (r"(?:.*\n)*?" if line == "..." else re.escape(line).replace(r"\.\.\.", ".*") + "\n" for line in shown)
    return "".join(lines)


def edit(block):
    header, *lines = block.splitlines()
    path = Path(header.removeprefix("--- "))
    for old, new in zip(lines[::2], lines[1::2], strict=True):
        assert path.read_text().count(old.removeprefix("-") + "\n") == 1, old
        path.write_text(path.read_text().replace(old.removeprefix("-"), new.removeprefix("+")))


def test_the_tutorial_does_what_it_shows(project, monkeypatch):
    shutil.copytree(ROOT / "examples", "examples")
    terminal = Terminal(project, monkeypatch)
    page = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", page, re.M | re.S):
        if language == "diff":
            edit(block)
            continue
        for exchange in block.split("$ ")[1:]:
            command, *shown = exchange.splitlines()
            output = terminal.run(command)
            assert re.fullmatch(as_pattern(shown), output), f"{command}\n{output}"
    assert terminal.statuses == [0, 1, 0, 1]


def test_the_finished_suite_finds_the_planted_error_and_annotates_its_line(project, monkeypatch):
    shutil.copytree(ROOT / "examples/concentration", ".", dirs_exist_ok=True)
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    assert project.verify("--paper", "paper.tex") == 1
    unproved = {name: verdict for name, verdict in project.verdicts.items() if verdict != "proved"}
    assert unproved == {"bernstein": "refuted", "tail": "tested"}
    assert re.findall(r"^::error .*file=(.*),line=(\d+)::", project.out, re.M) == [("paper.tex", "97")]
    assert project.run("lint", "paper.tex") == 0


def test_the_hooks_and_the_workflow_run_real_commands(project):
    project.write("paper.tex", r"\newtheorem{lemma}{Lemma}\begin{document}\begin{lemma}$1<2$\end{lemma}\end{document}")
    assert project.run("init", "paper.tex") == 0
    hooks = (ROOT / ".pre-commit-hooks.yaml").read_text()
    workflow = (ROOT / "examples/github/orbitcheck.yml").read_text().replace("$PAPER", "paper.tex")
    commands = [" ".join(each).replace(",", "") for each in re.findall(r"entry: (.*)\n  args: \[(.*)\]", hooks)]
    commands += re.findall(r"run: (orbitcheck .*)", workflow)
    assert [project.run(*shlex.split(command)[1:]) for command in commands] == [0, 0, 0, 0]
