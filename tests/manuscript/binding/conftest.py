import json

import pytest

from orbitcheck import Notation, Property, Statement
from orbitcheck.claims.suite import Suite
from orbitcheck.manuscript import read_manuscript
from orbitcheck.manuscript.binding import bind

PAPER = r"""Means and squares

1. Setting

Fix an integer $n\geq 1$ and numbers $x_{1},\dots,x_{n}$. The mean is never larger than the largest term. Write

(1) $$\bar{x}:=\frac{1}{n}\sum_{i=1}^{n}x_{i},\qquad q(t):=t^{2}+1.$$

Averages settle at the rate $n^{-1/2}$, which we shall not need.

2. Results

Assumption 1 (Order).

The numbers are sorted.

Assumption 2 (Signs).

No number is zero.

Lemma 2.1 (A tangent line).

For all $t>0$,

(2) $$\log t\leq t-1,\qquad 0<\frac{1}{q(t)}\leq 1.$$

Proof.

The logarithm is concave, so $\log t\leq t-1$ follows from its tangent. Next, $q(t)\geq 1$ settles the rest.
If $t\geq 2$, then $t^{2}\geq 2t$, and if $t<2$, then $t^{2}<2t$. Finally $A_{t}\subseteq B$ for the level sets. ∎

Lemma 2.2 (Squares).

Under Assumption 1, if $n\geq 2$, then

(3) $$\bar{x}^{2}\leq\frac{1}{n}\sum_{i=1}^{n}x_{i}^{2}\leq\max_{i}x_{i}^{2}.$$

Proof.

Expand the squares. By Lemma 2.1, $\log t\leq t-1$, and the map $q$ is increasing there. Hence

$$\mathbb{P}(\bar{X}>\eta/2)\to 0.$$

That is all. ∎

Remark 2.3 (History).

This is old.
"""


class Project:
    """A paper with its suite, whose statements a test may add to before it binds."""

    def __init__(self, folder):
        self.text, self.path = PAPER, folder / "paper.md"
        self.setting = Statement("setting", label="Section 1")
        self.setting.let("n in 1..oo; x in R^n; t in (0, oo)")
        self.setting.define("x_bar = sum(x[i] for i in 1..n)/n")
        self.setting.define("q(t) = 1 + t^2", printed="(1)")
        self.setting.claim("largest", Property(lambda: True, {}), printed="larger than the largest")
        self.tangent = Statement("tangent", label="Lemma 2.1", notation=self.setting)
        self.tangent.claim("line", "log(t) <= t - 1")
        self.tangent.claim("reciprocal", "0 < 1/q(t) <= 1", printed="(2)")
        self.tangent.step("least", "q(t) >= 1")
        self.squares = Statement("squares", label="Lemma 2.2", notation=Notation(self.setting))
        self.squares.claim("chain", printed="(3)")
        self.statements = [self.setting, self.tangent, self.squares]

    def bind(self, text=None, anchors=None):
        self.path.write_text(text or self.text, encoding="utf-8")
        suite = Suite(self.path.parent, tuple(self.statements))
        return bind(suite, read_manuscript(self.path), json.loads(json.dumps(anchors)))

    def edited(self, *edits):
        text = self.text
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        return text

    def revise(self, *edits):
        return self.bind(self.edited(*edits), self.bind().anchors)

    def line(self, piece):
        return self.text[: self.text.index(piece)].count("\n") + 1


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
