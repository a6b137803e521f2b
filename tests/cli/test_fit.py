"""`orbitcheck fit` on files as people save them."""

import json

import numpy as np
import pytest

from orbitcheck import InputError, fit_folded, fit_mixture
from orbitcheck.cli import main
from orbitcheck.cli.fit.column import read_column
from orbitcheck.models import mixture

VALUES = [1.5, 1250.25, -3.0]
SAMPLE = np.round(mixture.sample([0.4, 0.6], [5, 11], [1, 1], 150, 0), 2)


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "data.csv").write_bytes(text.encode())
        return tmp_path / "data.csv"

    return save


@pytest.fixture
def sample_file(saved):
    return str(saved("cost $a$\n" + "\n".join(map(str, SAMPLE))))


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("1.5\n1250.25\n-3", None),
        ("\ufeffx\r\n1.5\r\n\r\n1.25025e3\r\n−3\r\n", None),
        ("# made by a logger\n# x\n  1.5\n 1250.25\n -3\n", None),
        ("Survey 2024\n\nx\n1,5\n1250,25\n-3,0\n", None),
        ("1,5\n1.250,25\n-3\n", None),
        ('x\n"1.5"\n"1,250.25"\n"-3"\n', None),
        ("x,\n1.5,\n1250.25,\n-3,\n", None),
        ("Report, second run;;\n;;\nsite;x;note\na;1,5;\nb;1\u00a0250,25;late\n;;\nc;-3;\n", None),
        ("sep=;\nid;x\n1;1.5\n2;1250.25\n3;-3\n", "x"),
        ('name,x\n"Ash, Jo",1.5\n"two\nlines",1250.25\nBo,-3\n', None),
        (",x\n0,1.5\n1,1250.25\n2,-3\n", None),
        (",0\n0,1.5\n1,1250.25\n2,-3\n", None),
        ('"y" "x"\n"1" 7 1.5\n"2" 8 1250.25\n"3" 9 -3\n', "x"),
        ("id\tBody mass\n1\t1,5\n2\t1250,25\n3\t-3\n", "body_mass"),
        ("7   1.5\n8 1250.25\n9  -3\n", "2"),
        ("7   1,5\n8 1250,25\n9  -3\n", "2"),
        ("id,2020\n1,1.5\n2,1250.25\n3,-3\n", "2020"),
        ("x,y\n1.5,1\n1250.25,2\n-3,3\n,4\n", "x"),
        ("x\n1.5\nx\n1250.25\n-3\n", None),
        ("Rows,3\n\nname,x\na,1.5\nb,1250.25\nc,-3\n", "x"),
    ],
)
def test_every_spelling_gives_the_same_values(saved, text, column):
    assert read_column(saved(text), column).values.tolist() == VALUES


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        ("", None, "the file is empty"),
        ("x\n", None, "no column holds numbers"),
        ("x\n1\n\n2\nabc\n3\n", None, "row 5: 'abc' is not a number"),
        ("x\n1\nabc\n", None, "row 3: 'abc' is not a number"),
        ("x\nabout 1.5\n2\n3\n", None, "row 2: 'about 1.5' is not a number"),
        ("x\n#DIV/0!\n2\n3\n", None, "row 2: '#DIV/0!'"),
        ("NaN\n2\n3\n", None, "row 1: 'NaN' is not a finite number"),
        ("x\n1\n1e999\n", None, "row 3: '1e999' is too large"),
        ("x\n1\n1_0\n2\n", None, "row 3: '1_0' is not a number"),
        ("x\n1.5\n2,5\n3.5\n", None, "row 3: '2,5' does not use the decimal mark"),
        ("a,b\n1,2\n3,\n5,6\n", "b", "row 3: the cell is empty"),
        ("a,b\n1.5,2\n3,5,4\n5.5,6\n", "b", "row 3: found 3 cells"),
        ("a b c\n1 2 3\n4 6\n7 8 9\n", "b", "row 3: found 2 cells"),
        ("a,b\n1,2\n3,4\n", None, r"several columns hold numbers \('a', 'b'\)"),
        ("a,b\n1,2\n3,4\n", "c", "no column 'c'; those with numbers are 'a', 'b'"),
        ("a,a\n1,2\n3,4\n", "a", "columns 1 and 2 are all named 'a'"),
        ("1,54\n2,61\n", None, "one number or two columns"),
        ("x\n1,250\n3,600\n", None, "row 2: '1,250' may mean 1250 .* or 1.25 "),
        ("id;x\n1;1.250\n2;3.600\n", "x", "row 2: '1.250' may mean"),
        ("name,x\na,1\nb,2\nTotal,3\n", None, "row 4: 'Total' looks like a summary"),
        ('name,x\na,1\nb,2\n"c,3\nd,4\n', None, "row 4: a quotation mark is left open"),
        ('x,note\n1,a\n2,"b\n3,c\n4,d', None, "row 3: a quotation mark is left open"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(saved, text, column, message):
    with pytest.raises(InputError, match=message):
        read_column(saved(text), column)


def test_the_decimal_option_settles_an_ambiguity(saved):
    assert read_column(saved("1,250\n3,600\n"), decimal=",").values.tolist() == [1.25, 3.6]
    assert read_column(saved("x\n1,250\n3,600\n"), decimal=".").values.tolist() == [1250, 3600]


def test_json_carries_the_folded_fit(sample_file, capsys):
    assert main(["fit", "folded", sample_file, "--json", "--level", "0.9"]) == 0
    result, fit = json.loads(capsys.readouterr().out), fit_folded(SAMPLE)
    assert (result["format"], result["mu"], result["sigma"], result["loglik"]) == (1, fit.mu, fit.sigma, fit.loglik)
    assert result["intervals"]["mu"] == list(fit.intervals(0.9).mu)


@pytest.mark.parametrize(
    ("flags", "limits"),
    [
        ([], {}),
        (["--min-sigma", "2"], {"min_sigma": 2}),
        (["--sieve", "9", "0.1"], {"sieve": (9, 0.1)}),
        (["--ridge", "0.001"], {"ridge": 0.001}),
    ],
)
def test_json_carries_the_mixture_fit(sample_file, capsys, flags, limits):
    assert main(["fit", "mixture", sample_file, "-k", "2", "--json", *flags]) == 0
    result, fit = json.loads(capsys.readouterr().out), fit_mixture(SAMPLE, 2, **limits)
    assert (result["means"], result["at_bound"]) == (fit.means.tolist(), fit.at_bound.tolist())


def test_a_range_of_k_is_settled_by_bic(sample_file, capsys):
    assert main(["fit", "mixture", sample_file, "-k", "1-3"]) == 0
    text = capsys.readouterr().out
    assert text.startswith("Mixture of 2 normal components") and "not certified" in text and "chosen" in text


@pytest.mark.parametrize("model", [["folded"], ["mixture", "-k", "2"]])
def test_the_plot_keeps_a_heading_as_text(sample_file, tmp_path, model):
    assert main(["fit", *model, sample_file, "--plot", str(tmp_path / "fit.svg")]) == 0
    assert "cost $a$" in (tmp_path / "fit.svg").read_text()


@pytest.mark.parametrize(
    ("text", "arguments", "message"),
    [
        ("x\n1\n\n-2\n3\n", ["folded"], "row 4: -2 is negative"),
        ("x\n2\n2\n", ["folded"], "all values are equal"),
        ("x\n2\n2\n2\n2\n", ["mixture", "-k", "2", "--ridge", "1"], "all values are equal"),
        ("x\n1\n2\n3\n", ["mixture", "-k", "3"], "too few points for k = 3"),
        ("x\n1\n2\n", ["folded", "--level", "95"], "between 0 and 1"),
        ("x\n1\n2\n", ["folded", "--plot", "fit.doc"], "must end in"),
    ],
)
def test_bad_input_exits_with_two_and_one_message(saved, capsys, text, arguments, message):
    assert main(["fit", *arguments, str(saved(text))]) == 2
    printed = capsys.readouterr()
    assert message in printed.err and not printed.out
