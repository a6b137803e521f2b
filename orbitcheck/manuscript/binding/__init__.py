"""Ties a suite to what a manuscript prints, and says what has changed since the accepted revision.

`marks` fingerprints the manuscript, and `alignment` matches it with the accepted `anchors`. `ties` then follows each
claim and definition to its place, or has `search` find it. `revision` lists the changes that no check answers for.
"""

from orbitcheck.manuscript.binding.binder import bind

__all__ = ["bind"]
