"""Cuts masked text into blocks, and says what each looks like: a heading, a statement's head, a proof, a list item."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from orbitcheck.manuscript.kinds import FLOATS, STATEMENTS, kind_of
from orbitcheck.manuscript.references import NUMBER
from orbitcheck.manuscript.text.source import DISPLAY, INLINE

Span = tuple[int, int]
Form = Literal["text", "section", "run-in", "statement", "proof", "caption"]


@dataclass(slots=True)
class Block:
    start: int
    text: str  # masked
    form: Form = "text"
    body: int = 0  # where the text after its head or marker starts
    kind: str = ""
    number: str = ""
    title: Span = (0, 0)
    level: int = 1
    marker: str = ""

    @property
    def content(self) -> str:
        return self.text[self.body :].strip()

    @property
    def quoted(self) -> bool:
        return self.text.lstrip().startswith(">")


_MARKS = r"[*_]{0,3}"
_LEAD = r"[ \t>]*+(?P<hashes>#{1,6}[ \t]+)?(?P<bold>[*_]{1,3})?"
_TITLE = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\)){1,400}"
_KINDS = "|".join((*STATEMENTS, *map(str.upper, STATEMENTS)))
_STATEMENT = re.compile(
    rf"{_LEAD}(?P<kind>(?:Main )?(?:{_KINDS}))(?:\s+(?P<number>{NUMBER}))?(?P<stop>[.:])?(?P<closed>[*_]{{1,3}})?"
    rf"(?:\s*{_MARKS}(?:\((?P<title>{_TITLE})\)|\[(?P<bracketed>[^\[\]]{{1,200}})\]))?"
    rf"(?P<end>{_MARKS}[.:]?{_MARKS})(?=\s|$)"
)
_TITLE_AFTER_STOP = re.compile(r"\s*(?:[-–—]+\s)?([^*\n]{1,120}?)\.?(?:\*\*[.:]?|$)")
_PROOF = re.compile(
    rf"{_LEAD}(?:(?:Sketch|Outline|Idea) of (?:the )?[Pp]roof|Proof|PROOF)"
    rf"(?P<title>(?: (?:[Ss]ketch|[Oo]utline|idea)(?: [a-z ]{{1,30}}?)?)?(?: (?:of|for) (?:[^.:*\n]|\.\w){{1,80}})?"
    rf"{_MARKS}(?: \({_TITLE}\))?)(?:{_MARKS}[.:]{_MARKS}(?=\s|$)|[*_]{{1,3}}(?=\s)|{_MARKS}[ \t]*(?=\n|$))"
)
_CAPTION = re.compile(rf"(?:!\[|{_LEAD})(?P<kind>{'|'.join(FLOATS)}|Fig\.)\s+(?P<number>{NUMBER}){_MARKS}[.:]")
_HEADING = re.compile(
    rf"{_LEAD}(?:(?P<kind>Appendix|Chapter|Section)\s+(?P<named>{NUMBER})[.:]?"
    r"(?:\s+(?P=kind) (?P=named)[.:]?)?(?:\s+[-–—])?"
    r"|(?P<number>\d{1,2}(?:\.\d+)*|[A-Z](?:\.\d+)+|[A-Z](?=\.)|[IVX]+(?=\.))\.?(?=\s))?"
    rf"\s*(?P<title>[^\n]{{0,300}}?){_MARKS}(?:\s*\{{#[^{{}}]*\}})?[ #]*(?P<underline>\n(?:=+|-+)[ \t]*)?"
)
_ABSTRACT = re.compile(rf"{_LEAD}(?:Abstract|ABSTRACT)(?:{_MARKS}[.:—]{_MARKS}|{_MARKS}[ \t]*(?=\n|$)|\*\*)")
_ITEM = re.compile(r"[ \t>]*+(\d{1,3}[.)]|[-*+•]|\((?:[a-z]|[ivx]+)\))\s+")
_SENTENCE_END = re.compile(rf"(?:[.:!?∎□{DISPLAY}]|[.!?][)*_]+)\s*$")
_COMMON_VERBS = re.compile(
    r"\b(?:is|are|was|be|has|have|holds?|follows?|gives?|we|let|then|this|it|assume|suppose|fix|see|done)\b", re.I
)


def read_blocks(masked: str) -> list[Block]:
    blocks = list(_cut(masked))
    marked_up = sum(block.text.startswith("#") for block in blocks) > 1
    section = 0
    for position, block in enumerate(blocks):
        if _read_statement(block) or _read_proof(block) or _read_caption(block):
            continue
        neighbours = blocks[max(position - 1, 0)], blocks[min(position + 1, len(blocks) - 1)]
        if _read_heading(block, *neighbours, marked_up=marked_up, section=section):
            section = int(block.number) if block.number.isdigit() else section
        elif item := _ITEM.match(block.text):
            block.marker, block.body = item[1], item.end()
    return blocks


def _cut(masked: str) -> Iterator[Block]:
    """Blank lines part blocks. So does a line that opens a heading, a statement, a proof or a list item."""
    start, end, above, listing = 0, 0, "", False
    for match in re.finditer(r"^.*$", masked, re.M):
        line = match[0]
        blank = not line.strip(" \t>") or (not above and re.fullmatch(r"\s*(?:[-*_:] ?){3,}\s*", line))
        if above and (blank or _opens_block(line, above, listing)):
            yield Block(start, masked[start:end])
            above = ""
        if not blank:
            if not above:
                start, listing = match.start(), bool(_ITEM.match(line))
            end, above = match.start() + len(line.rstrip()), line
    if above:
        yield Block(start, masked[start:end])


def _opens_block(line: str, above: str, listing: bool) -> bool:
    if line.startswith("#") or above.startswith("#") or re.fullmatch(r"(?:=+|-{3,})\s*", above):
        return True
    if not (_SENTENCE_END.search(above[-12:]) or listing or line.lstrip(" >").startswith("**")):
        return False
    probe = Block(0, line)
    return bool(_ITEM.match(line)) or _read_statement(probe) or _read_proof(probe)


def _read_statement(block: Block) -> bool:
    head = _STATEMENT.match(block.text)
    if not head:
        return False
    title = next((head.span(name) for name in ("title", "bracketed") if head[name]), (0, 0))
    body, rest = head.end(), block.text[head.end() :]
    still_open = head["hashes"] or (head["bold"] == "**" and not head["closed"] and "*" not in head["end"])
    if head["hashes"] and not head["number"] and not head["stop"] and rest.strip():
        return False  # "## Problem setting"
    if still_open and (late_title := _TITLE_AFTER_STOP.match(block.text, body)):
        title, body = late_title.span(1), late_title.end()
    elif not (head["stop"] or head["end"].strip("*_") or not rest.split("\n")[0].strip()):
        emphasized = head["closed"] or head["end"]
        if not emphasized or rest.lstrip()[:1].islower():
            return False  # "Lemma 3.1 shows ..."
    block.form, block.body, block.title = "statement", body, title
    block.kind, block.number = head["kind"].title(), head["number"] or ""
    return True


def _read_proof(block: Block) -> bool:
    head = _PROOF.match(block.text)
    if head:
        block.form, block.body, block.title = "proof", head.end(), head.span("title")
    return bool(head)


def _read_caption(block: Block) -> bool:
    head = _CAPTION.match(block.text)
    if head:
        block.form, block.body = "caption", head.end()
        block.kind, block.number = kind_of(head["kind"]), head["number"]
    return bool(head)


def _read_heading(block: Block, before: Block, after: Block, *, marked_up: bool, section: int) -> bool:
    if abstract := _ABSTRACT.match(block.text):
        block.form, block.kind, block.body = "section", "Abstract", abstract.end()
        return True
    head = _HEADING.fullmatch(block.text) if len(block.text) < 400 and DISPLAY not in block.text else None
    if not head:
        return False
    number, title = head["named"] or head["number"] or "", re.sub(f"{INLINE}+", INLINE, head["title"])
    if head["hashes"] or head["underline"]:
        block.form = "section"
    elif number:
        if marked_up or not _is_numbered_title(number, title, head, before, after, section):
            return False
        block.form = "section"
    elif _is_run_in(title, head, before, after):
        block.form = "section" if title.lower().rstrip(".") in ("references", "bibliography") else "run-in"
    else:
        return False
    block.kind = head["kind"] or ("Appendix" if re.fullmatch("[A-H]", number) else "Section")
    block.number, block.title, block.body = number, head.span("title"), len(block.text)
    block.level = number.count(".") + 1 if number else max(len((head["hashes"] or "").strip()) - 1, 1)
    return True


def _is_numbered_title(number: str, title: str, head: re.Match[str], before: Block, after: Block, section: int) -> bool:
    """Tell "3. Main results" from the third item of a list, and "Section 2 shows ..." from a heading."""
    if head["kind"] and not title:
        return True
    if not title or not (title[0].isupper() or title[0] == INLINE) or len(title.split()) > 20 or title[-1] in ",;:":
        return False
    if "." in number:
        return title[-1] != "." or not _COMMON_VERBS.search(title)
    if title[-1] == "." or head[0][0] == " " or after.text.lstrip().startswith(DISPLAY):
        return False
    if not number.isdigit():
        return True
    list_goes_on = after.text.startswith(f"{int(number) + 1}. ") or not _SENTENCE_END.search(before.text[-12:])
    in_list = before.marker == f"{int(number) - 1}." and list_goes_on
    return int(number) > section and not in_list and not before.text.endswith(":")


def _is_run_in(title: str, head: re.Match[str], before: Block, after: Block) -> bool:
    """A few words without math or a verb, alone on a line between sentences: "Notation."."""
    if not title[:1].isupper() or INLINE in title or len(title.split()) > 8 or title[-1] in ",;:∎□":
        return False
    if head["bold"]:
        return "*" not in title
    leads_on = DISPLAY in after.text[:12] or after.text.lstrip()[:1].islower()
    awaited = before.form in ("statement", "proof") and not before.content
    return not (leads_on or awaited or re.search(r"\d", title) or _COMMON_VERBS.search(title))
