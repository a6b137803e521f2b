import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from orbitcheck.claims.evidence import Figure, Series
from orbitcheck.formula.parse import parse_expression
from orbitcheck.report.charts import BOTTOM, TOP, chart
from orbitcheck.report.typeset import LATEX, MATHML

HOSTILE = r"<img src=x onerror=alert(1)> | [a](b) $x$ \input{secret} %}& μ̂² ȳ " + "\x1b[2J\n::warning::x"


@pytest.fixture
def reported(project):
    project.claims(f"""
        text = {HOSTILE!r}
        false = lemma.claim("false", "x^2 >= x", reading=text)
        lemma.repair("mended", "x^2 >= x - 1/4", of=false, says=text)
        lemma.step("code", Property(lambda word: False, {{"word": st.just(text)}}, exact=True), says=text)
        lemma.note(text)
        user = Statement("user", label="Theorem 2", says="Squares are not negative.", cites=["Lemma 1"], notation=lemma)
        user.claim("squares", "x^2 >= 0")
    """)
    return project


def test_text_stays_text_in_every_format(reported, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    assert reported.verify() == 1
    assert "<img" not in reported.output("report.html")
    for markdown in (reported.output("report.md"), (reported.folder / "summary.md").read_text(encoding="utf-8")):
        prose = re.sub(r"`.*`", "", markdown)
        assert r"\<img" in prose
        assert not re.search(r"(?<!\\)(<img|\[a|\$x)", prose)
    assert r"\input" not in reported.output("errata.tex")
    assert "U+0233" not in reported.output("errata.tex")
    assert "\x1b[2J" not in reported.out
    commands = [line.split()[0] for line in reported.out.splitlines() if line.startswith("::")]
    assert commands[2:] == ["::error", "::error"]
    suite = ElementTree.fromstring(reported.output("junit.xml"))[0]
    assert (suite.get("tests"), suite.get("failures")) == ("4", "2")
    assert reported.statements["Theorem 2"]["cites_refuted"] == ["Lemma 1"]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_errata_compile(reported):
    reported.verify()
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "orbitcheck-report/errata.tex"]
    done = subprocess.run(command, capture_output=True, check=False)
    assert done.returncode == 0, done.stdout[-800:]


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_page_works_in_a_browser_on_a_phone(reported):
    from playwright.sync_api import sync_playwright

    reported.verify()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_viewport_size({"width": 375, "height": 667})
        surprises = []
        for event in ("pageerror", "dialog"):
            page.on(event, lambda what: surprises.append(what))
        page.on("request", lambda request: request.url.startswith("file:") or surprises.append(request.url))
        page.goto((reported.folder / "orbitcheck-report/report.html").as_uri())
        shown = page.locator(".statement:visible > summary b")
        assert shown.all_inner_texts() == ["Lemma 1", "Theorem 2"]
        assert page.locator(".overview").first.bounding_box()["y"] < 667
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        page.fill("#search", "not negative")
        assert shown.all_inner_texts() == ["Theorem 2"]
        page.fill("#search", "")
        page.uncheck("#filter .proved input")
        assert shown.all_inner_texts() == ["Lemma 1"]
        page.click(".citations a.proved")
        page.locator("[id='check-user/squares'] .formula math").first.wait_for()
        assert surprises == []


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a - (b - c)", "a - (b - c)"),
        ("a*-b", r"a \, (- b)"),
        ("a*2^b", r"a \cdot 2^{b}"),
        ("(-a)^2", "{(- a)}^{2}"),
        ("n^(-1/4)", "n^{- 1 / 4}"),
        ("sum(y[i] for i in 1..n)*a", r"\left(\sum_{i = 1}^{n} y_{i}\right) \, a"),
        ("mu_hat_n", r"{\hat{\mu}}_{n}"),
    ],
)
def test_typesetting_keeps_the_meaning(source, expected):
    assert LATEX.of(parse_expression(source)) == expected
    assert ElementTree.fromstring(MATHML.of(parse_expression(source))).tag.startswith("m")


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize(
    "values", [(1.0, 1.0, 1.0), (1e-200, 1.0, 1e200), (float("nan"), float("inf"), 2.0), (1, 1 + 2e-16, 1)]
)
def test_any_data_stays_inside_the_chart(values, log):
    drawn = chart(Figure("", "x", "y", (Series("", (1, 2, 3), values),), log_y=log))
    heights = [y for _, y in drawn.curves[0][1]] + [y for y, _ in drawn.y.ticks()]
    assert all(TOP <= y <= BOTTOM for y in heights)
