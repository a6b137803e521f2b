import pytest

from orbitcheck.manuscript.displays import split_rows
from orbitcheck.manuscript.document import Formula


@pytest.mark.parametrize(
    ("environment", "source", "chains"),
    [
        ("align", r"a &= b \\ c &= d", ["a = b", "c = d"]),
        ("align", r"&a \\ &= b \\ &\overset{(i)}{\le} c \\", [r"a = b \overset{(i)}{\le} c"]),
        ("align", r"a &= b + \\ & c", ["a = b + c"]),
        ("align", r"a &= b \\ -c &= d", ["a = b", "-c = d"]),
        ("align", r"a &= b \\ &\quad - c \le d", [r"a = b \quad - c \le d"]),
        ("align", r"a &= b \\ &\qquad e^x", [r"a = b \qquad e^x"]),
        ("align", r"a &= f(b, \\ & c)", ["a = f(b, c)"]),
        ("alignat", r"{2} a &= b && \text{why}", [r"a = b \qquad \text{why}"]),
        ("eqnarray", r"a &=& b \\ &<& c", ["a = b < c"]),
        ("multline", r"a = b \\ c", ["a = b c"]),
        ("gather", r"\sum_{\substack{i \\ j}} a \\ b", [r"\sum_{\substack{i \\ j}} a", "b"]),
    ],
)
def test_rows_are_rejoined_into_chains(environment, source, chains):
    rows, _ = split_rows(source, environment, file="", line=1)
    assert [chain.latex for chain in Formula(rows=tuple(rows), file="", line=1).chains] == chains
