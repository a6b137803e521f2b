import os
import signal
import subprocess
import sys
import time

import pytest

from orbitcheck.runner.session import Session
from orbitcheck.runner.settings import Settings


def recomputed(**settings):
    run = Session(Settings(jobs=1, **settings)).run()
    return {each.check.claim.name for each in run.checks if not each.cached}


def test_only_what_depends_on_an_edit_runs_again(project, monkeypatch):
    monkeypatch.syspath_prepend(project.folder / "library")
    project.write("library/my_estimator.py", "LEAST = 0")
    project.write("lemmas/helper.py", "from my_estimator import LEAST\nMOST = 9")
    project.write(
        "lemmas/other.py",
        """
        from hypothesis import strategies as st
        from orbitcheck import Property, Statement
        from .helper import LEAST, MOST
        Statement("other", label="Lemma 2").claim("code", Property(lambda n: n >= 0, {"n": st.integers(LEAST, MOST)}))
        """,
    )
    claims = 'lemma.define("f(x) = x^2"); lemma.claim("defined", "f(x) >= 0"); lemma.claim("plain", "x^4 >= 0")'
    project.claims(claims)
    assert recomputed() == {"code", "defined", "plain"}
    project.verify("--out", "lemmas/out")
    assert recomputed() == set()
    project.claims(claims.replace("x^2", "x^6"))
    assert recomputed() == {"defined"}
    project.write("lemmas/helper.py", "from my_estimator import LEAST\nMOST = 8")
    assert recomputed() == {"code"}
    project.write("library/my_estimator.py", "LEAST = 1")
    assert recomputed() == {"code"}
    assert recomputed(seed=1) == recomputed(cache=False) == {"code", "defined", "plain"}


def test_a_damaged_cache_is_only_slower(project):
    project.claims('lemma.claim("true", "x^2 >= 0"); lemma.claim("false", "x^2 > 0")')
    project.verify()
    first, second = (project.folder / ".cache").rglob("*.result")
    second.write_bytes(first.read_bytes())
    first.write_bytes(first.read_bytes()[:-9])
    assert recomputed() == {"true", "false"}
    project.verify()
    assert project.verdicts == {"true": "proved", "false": "refuted"}


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_keeps_the_old_report_and_the_finished_work(project):
    project.claims("")
    project.verify()
    before = project.output("report.json")
    project.claims("""
        import pathlib, time
        def waits(n):
            if not pathlib.Path("begun").exists():
                pathlib.Path("begun").touch()
                time.sleep(600)
            return True
        lemma.claim("quick", "x^2 >= 0")
        lemma.claim("slow", Property(waits, {"n": st.just(1)}))
    """)
    command = [sys.executable, "-m", "orbitcheck", "verify", "--jobs", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        while not (project.folder / "begun").exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert project.output("report.json") == before
    assert recomputed() == {"slow"}
