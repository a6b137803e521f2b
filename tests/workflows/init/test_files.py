"""The files that init writes."""

import ast
import random
from pathlib import Path

import pytest

from orbitcheck.claims.checks import resolve
from orbitcheck.claims.printing import Binding
from orbitcheck.manuscript import read_manuscript
from orbitcheck.manuscript.binding import bind
from orbitcheck.runner.loading import load_suite
from orbitcheck.workflows import init
from orbitcheck.workflows.init.writing.python import WIDTH, call, comment

TANGENT = r"For all real $x$, $e^x \ge 1 + x$."


def paper(project, body, name="paper.tex"):
    head = r"\documentclass{article}\newtheorem{lemma}{Lemma}\newtheorem{assumption}{Assumption}"
    project.write(name, f"{head}\n\\begin{{document}}\n{body}\n\\end{{document}}\n")


def lemma(text=TANGENT, title="", key="", proof=""):
    opening = r"\begin{lemma}" + (f"[{title}]" if title else "") + (rf"\label{{{key}}}" if key else "")
    return f"{opening} {text} \\end{{lemma}}\n" + (f"\\begin{{proof}} {proof} \\end{{proof}}\n" if proof else "")


def bound_suite(name="paper.tex", folder="lemmas"):
    suite = load_suite(Path(folder).resolve())
    binding = bind(suite, read_manuscript(name))
    resolve(suite, binding)
    resolve(suite, Binding())
    assert (binding.stops, binding.unlisted) == ((), {})
    return suite


def listing(folder="."):
    return sorted(str(path) for path in Path(folder).rglob("*"))


def test_statements_are_named_for_their_content_and_anchored(project):
    body = lemma(key="lem:tangent-line") + lemma(title="A second look", key="lem2") + lemma(key="lem:3.1")
    body += lemma("Every tree is planar.", title="[7]") + lemma(key="test:aux", proof=r"By Lemma \ref{lem2}.")
    paper(project, body + lemma(key="aux") + lemma(key="notation") + lemma(title="Twin") + lemma(title="Twin"))
    assert project.run("init", "paper.tex") == 0
    statements = bound_suite().statements
    assert [each.name for each in statements] == [
        *("tangent_line", "second_look", "exp_bound", "tree_planar", "the_test_aux", "the_aux", "the_notation"),
        *("twin", "twin_2"),
    ]
    assert [each.anchor for each in statements[:2] + statements[-2:]] == ["lem:tangent-line", "lem2", "", ""]
    assert statements[4].cites == ("Lemma 2",)


def test_roles_follow_the_place_of_a_formula(project):
    assumption = r"\begin{assumption} We have $x^2 \le x$. \end{assumption}"
    paper(project, r"\section{Basics} Note that $x^2 \ge 0$." + assumption + lemma(proof=r"We have $e^x > 0$."))
    assert project.run("init", "paper.tex") == 0
    found = {(each.statement.label, str(each.role)) for each in bound_suite().claims}
    assert found == {("Section 1", "statement"), ("Lemma 1", "statement"), ("Lemma 1", "step")}


def test_a_false_draft_does_not_count_against_the_paper(project):
    paper(project, lemma(r"For all $x > 0$, $x^2 \le x$.") + lemma(r"If $x^2 < 0$, then $x^2 \le x$."))
    assert project.run("init", "paper.tex") == 0
    assert project.verify() == project.verify("--paper", "paper.tex") == 0
    assert {each["verdict"] for each in project.statements.values()} == {"unchecked"}


def test_a_statement_is_not_proved_while_part_of_it_has_no_claim(project):
    paper(project, lemma(TANGENT + "\n" + r"Moreover, $\Pr(X > x) \le 1$.", key="lem:tangent"))
    project.run("init", "paper.tex")
    source = Path("lemmas/tangent.py").read_text()
    assert "# paper.tex:4: 'P_bb' " in source
    project.write("lemmas/tangent.py", source.replace(", draft=True", ""))
    assert project.verify() == 0
    assert project.statements["Lemma 1"]["verdict"] == "tested"


@pytest.mark.parametrize(
    ("text", "is_partial"),
    [
        (r"Let $x > 0$ be real. Then $x^2 > 0$.", False),
        (r"We have $x^2 \ge 0$, with equality if and only if $x = 0$.", True),
        (r"Let $f(x) = x^2$. Then $f$ is convex and $f(x) \ge 0$.", True),
        (r"We have $x^2 \ge 0$. No more can be said.", True),
    ],
)
def test_what_a_statement_asserts_in_words_is_a_gap(project, text, is_partial):
    paper(project, lemma(text))
    project.run("init", "paper.tex")
    (statement,) = bound_suite().statements
    assert (len(statement.claims), bool(statement.gaps)) == (1, is_partial)


def test_a_long_paper_gets_a_folder_for_each_section(project):
    sections = [
        rf"\section{{{title}}} Let $f(x) = x^2$." + lemma(r"$f(x) \ge 0$.") * 12 for title in ("Upper", "Lower")
    ]
    paper(project, "".join(sections))
    assert project.run("init", "paper.tex", "--suite", "checks/my suite") == 0
    assert "orbitcheck verify 'checks/my suite' --paper paper.tex" in project.out
    assert {path.name for path in Path("checks/my suite").iterdir()} == {"__init__.py", "notation.py", "upper", "lower"}
    assert len(bound_suite(folder="checks/my suite").claims) == 24


def test_text_and_markdown_are_drafted_too(project):
    project.write("note.md", "**Lemma 1** (Tangent). For all $x > 0$,\n\n$$\\log x \\le x - 1.$$\n\nLemma 1. Again.\n")
    assert project.run("init", "note.md") == 0
    assert [each.id for each in load_suite(Path("lemmas").resolve()).claims] == ["tangent/log_bound"]


def test_manuscript_text_stays_text(project):
    title = '"); raise SystemExit("""\' #'
    name = 'a"""\nraise SystemExit #.tex'
    paper(project, rf"\title{{{title}}}" + lemma(r'$x \text{"); 1/0} \le 1$.' + TANGENT, title, title[:-1]), name)
    assert project.run("init", name) == 0
    suite = bound_suite(name)
    assert "raise SystemExit" in suite.title and "raise SystemExit" in suite.statements[0].says


def test_any_text_comes_back_from_its_source():
    chance = random.Random(0)
    for _ in range(300):
        value = "".join(chance.choices([*"\\\"'\n\r\0\t\u202e\ud800é{}#(x* ", " <= "], k=chance.choice([3, 9, 300])))
        tree = ast.parse(comment(value) + "\n" + call("f", value, option=[value, value]))
        (written,) = (each.value for each in tree.body)
        assert ast.literal_eval(written.args[0]) == value
        assert ast.literal_eval(written.keywords[0].value) == [value, value]


def test_a_long_chain_is_cut_at_its_relations():
    lines = call("f", " <= ".join(["exp(x + y)*" * 7 + "1"] * 3)).splitlines()
    assert max(map(len, lines)) <= WIDTH
    assert [line.strip()[:5] for line in lines[1:-1]] == ['"exp(', '" <= ', '" <= ']


@pytest.mark.parametrize("existing", ["lemmas/mine.py", "lemmas/.keep", "lemmas"])
def test_nothing_is_overwritten(project, existing):
    paper(project, lemma())
    project.write(existing, "mine")
    before = listing()
    assert project.run("init", "paper.tex") == 2
    assert "lemmas" in project.err and listing() == before and Path(existing).read_text() == "mine"


def test_an_empty_folder_is_filled(project):
    paper(project, lemma(key="tangent"))
    Path("lemmas").mkdir()
    assert project.run("init", "paper.tex") == 0
    assert listing() == ["lemmas", "lemmas/__init__.py", "lemmas/tangent.py", "paper.tex"]


def test_an_interruption_leaves_nothing(project, monkeypatch):
    def write_one(path, text, write=init.write_text):
        write(path, text)
        raise KeyboardInterrupt

    paper(project, lemma())
    monkeypatch.setattr(init, "write_text", write_one)
    assert project.run("init", "paper.tex") == 130
    assert listing() == ["paper.tex"]


@pytest.mark.parametrize(("name", "message"), [("paper.tex", "no numbered statement"), ("gone.tex", "gone.tex")])
def test_a_paper_with_nothing_to_draft_is_refused(project, name, message):
    paper(project, "Only prose.")
    assert project.run("init", name) == 2
    assert message in project.err and listing() == ["paper.tex"]


def test_whatever_is_drafted_loads_and_binds(project):
    chance = random.Random(1)
    terms = r"""x y n 1 0 \pi e E R d \lambda a_i a_1 a a_{n+1} f(x) f f'(x) S(x) s_n^2 |x| x^2 \infty \frac{x}{n}
        \sum_{i=1}^na_i \sum_ia_i \int_0^1x\,dx \sup_xf(x) a_1,\dots,a_n x,y f_n(x) f_{n-1}(x) a_n"""
    sets = r"\mathbb{R} \mathbb{R}^n \mathbb{N} (0,x) [y,n] [n] \{1,\dots,n\} [0,1]^a (\infty,0)"
    terms, sets = terms.split(), sets.split()
    words = ["Let", "Then", "For all", "and", "where", "If", ", then", ". So", ".", "define", "there is", ", we have"]

    def formula():
        if chance.random() < 0.2:
            return rf"${chance.choice(terms)} \in {chance.choice(sets)}$"
        relation = chance.choice(["=", ":=", r"\le", ">", r"\le"])
        return f"${chance.choice(terms)} {relation} {' + '.join(chance.choices(terms, k=chance.randint(1, 2)))}$"

    def prose():
        return " ".join(f"{chance.choice(words)} {formula()}" for _ in range(6)) + "."

    paper(project, "".join(rf"\section{{Part}} {prose()} {lemma(prose(), proof=prose())}" for _ in range(60)))
    assert project.run("init", "paper.tex") == 0
    assert len(bound_suite().claims) > 20
