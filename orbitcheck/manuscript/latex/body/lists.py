"""The markers that a numbered list prints."""

import re
from collections.abc import Iterator
from itertools import count

from orbitcheck.manuscript.latex.body.page import plain
from orbitcheck.manuscript.latex.expansion.counters import styled
from orbitcheck.manuscript.latex.project.declarations import key_values

_BY_DEPTH = (r"\arabic*.", r"(\alph*)", r"\roman*.")
_STYLE_OF_SAMPLE = {"a": "alph", "A": "Alph", "i": "roman", "I": "Roman", "1": "arabic"}


def item_markers(options: str, depth: int) -> Iterator[str]:
    """From options such as `label=(\\roman*), start=3`, or from a sample such as `(i)`."""
    keys = key_values(options)
    sample = next((key for key, value in keys.items() if not value and len(plain(key)) < 5), "")
    sample = re.sub(r"(?<![\w\\])[aAiI1](?!\w)", lambda first: rf"\{_STYLE_OF_SAMPLE[first[0]]}*", sample, count=1)
    pattern = keys.get("label") or sample or _BY_DEPTH[(depth - 1) % len(_BY_DEPTH)]
    start = int(keys["start"]) if re.fullmatch(r"\d{1,6}", keys.get("start", "")) else 1
    return (_marker(pattern, value) for value in count(start))


def _marker(pattern: str, value: int) -> str:
    return plain(re.sub(r"\\(\w+)\*", lambda style: styled(value, style[1]), pattern))
