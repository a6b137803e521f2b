"""LaTeX's counters: their values, which resets which, and which are two names for one."""

from collections import defaultdict

_ROMAN = ((1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"))
_ROMAN_UNITS = ((10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"))
STYLES = ("arabic", "value", "alph", "Alph", "roman", "Roman")


class Counters:
    def __init__(self) -> None:
        self._values: dict[str, int] = {}
        self._aliases: dict[str, str] = {}
        self._dependents: defaultdict[str, set[str]] = defaultdict(set)

    def __contains__(self, name: str) -> bool:
        return self._real(name) in self._values

    def __getitem__(self, name: str) -> int:
        return self._values.get(self._real(name), 0)

    def __setitem__(self, name: str, value: int) -> None:
        self._values[self._real(name)] = value

    def _real(self, name: str) -> str:
        return self._aliases.get(name, name)

    def create(self, name: str) -> None:
        self._aliases.pop(name, None)
        self._values[name] = 0
        for dependents in self._dependents.values():
            dependents.discard(name)

    def alias(self, name: str, other: str) -> None:
        self._aliases[name] = self._real(other)

    def reset_with(self, name: str, parent: str, *, wanted: bool = True) -> None:
        dependents = self._dependents[self._real(parent)]
        (dependents.add if wanted else dependents.discard)(self._real(name))

    def is_reset_with(self, name: str, parent: str) -> bool:
        return self._real(name) in self._dependents[self._real(parent)]

    def step(self, name: str) -> None:
        self[name] += 1
        done, waiting = {self._real(name)}, [self._real(name)]
        while waiting:
            for dependent in self._dependents[waiting.pop()] - done:
                self[dependent] = 0
                done.add(dependent)
                waiting.append(dependent)


def styled(value: int, style: str) -> str:
    if style.lower() == "alph":
        text = chr(ord("a") + value - 1) if 1 <= value <= 26 else ""
    elif style.lower() == "roman" and 0 <= value < 5000:
        text = ""
        for worth, letters in _ROMAN + _ROMAN_UNITS:
            times, value = divmod(value, worth)
            text += letters * times
    else:
        return str(value)
    return text.upper() if style[0].isupper() else text
