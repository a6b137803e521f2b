import subprocess
import sys

PROGRAM = [sys.executable, "-m", "orbitcheck"]


def test_help_imports_no_heavy_library():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *PROGRAM[1:], "verify", "--help"], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "--paper" in done.stdout
    assert "argparse" in imported
    assert imported.isdisjoint({"numpy", "sympy", "flint", "hypothesis", "rich", "jinja2"})


def test_a_closed_pipe_gives_no_traceback():
    with subprocess.Popen([*PROGRAM, "prove", "1 < 2"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
