SUITE = """
from orbitcheck import Statement
lemma = Statement("hyperbolic", label="Lemma 1")
lemma.let("t in R")
lemma.claim("bound", "log(cosh(t)) <= |t|")
lemma.step("slip", "cosh(t) > 1")
Statement("other", label="Lemma 2").claim("printed_only", printed="(1)")
"""


def test_checks_are_items_and_known_errors_are_expected_failures(pytester, project):
    project.write("lemmas/hyperbolic.py", SUITE)
    folder = project.folder / "lemmas"
    fresh = pytester.runpytest_subprocess(folder)
    fresh.assert_outcomes(passed=2, failed=1, skipped=1)
    fresh.stdout.fnmatch_lines(["*equal at t = 0*"])
    project.run("accept")
    known = pytester.runpytest_subprocess(folder / "hyperbolic.py", "-k", "bound or slip", "-rx")
    known.assert_outcomes(passed=1, xfailed=1, deselected=2)
    known.stdout.fnmatch_lines(["*known error: t = 0*"])


def test_a_broken_suite_exits_2_and_other_folders_are_left_alone(pytester, project):
    project.write("lemmas/test_words.py", "def test_words(): assert 'lemma'.isalpha()")
    pytester.runpytest_subprocess(project.folder / "lemmas").assert_outcomes(passed=1)
    project.write("lemmas/broken.py", "from orbitcheck import Nothing")
    broken = pytester.runpytest_subprocess(project.folder / "lemmas")
    assert broken.ret == 2
    assert "broken.py:1: ImportError" in broken.stdout.str() + broken.stderr.str()
