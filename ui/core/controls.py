"""Declaring a control together with its handler, and writing and reading its id.

    controls = Controls()

    @controls.add("mute")
    async def mute(click: ExchangeClick, muted: bool) -> None: ...

`mute(True)` is then what a button sends, and `mute.handle` the handler. Its parameters after the
click stand in the id, so they are whole numbers of some type, and never secret. Posted controls
live on, so a verb and the meaning of its numbers never change.
"""

import inspect
import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from enum import Flag, auto
from functools import wraps
from typing import Annotated, Any, Concatenate, Generic, ParamSpec, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from engine.table import NOBODY, Player

C = TypeVar("C", contravariant=True)
H = TypeVar("H")
P = ParamSpec("P")

Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]

_ID = re.compile(
    r"pd:(?P<kind>[a-z]+):(?P<party>\d{1,19}):(?:for:(?P<ward>\d{1,9}):)?"
    r"(?:(?P<verb>[a-z-]+)(?P<numbers>(?::-?\d{1,19})*)(?::~\d+)?|.*)",
    re.ASCII,
)


class Trait(Flag):
    NONE = 0
    MOVE = auto()
    """On the table, a carer presses it for whichever of their people is up."""
    FOR_OUTSIDERS = auto()
    """It may be pressed by link before one is let in, and shows nothing of the guests."""
    NEEDS_DISCORD = auto()
    """It is about channels, threads or roles. No page offers it."""
    PICKS_PEOPLE = auto()
    """It is sent by a list, a button or a form. See `ui.core.people`."""


class Press(Struct, frozen=True):
    """A control with its numbers."""

    verb: str
    numbers: tuple[int, ...] = ()

    @property
    def encoded(self) -> str:
        return ":".join([self.verb, *map(str, self.numbers)])


class ControlId(Struct, frozen=True):
    kind: str
    party_id: int
    press: Press
    ward: Player = NOBODY
    """Someone in the caller's care, for whom it is pressed."""

    @classmethod
    def parse(cls, encoded: str) -> "ControlId | None":
        """Its verb is empty if only the party can be made out."""
        found = _ID.fullmatch(encoded)
        if found is None or int(found["party"]) >= 2**63:
            return None
        numbers = tuple(map(int, (found["numbers"] or "").split(":")[1:]))
        press = Press(found["verb"] or "", numbers)
        return cls(found["kind"], int(found["party"]), press, int(found["ward"] or NOBODY))


def id_prefix(kind: str, party_id: int, ward: Player = NOBODY) -> str:
    return f"pd:{kind}:{party_id}:" + (f"for:{ward}:" if ward else "")


class Control(Generic[C, P]):
    def __init__(
        self,
        verb: str,
        handle: Callable[Concatenate[C, P], Awaitable[None]],
        traits: Trait,
        *,
        is_form: bool,
    ) -> None:
        self.traits = traits
        self.verb = verb
        self.handle = handle
        self.is_form = is_form
        """A form may come without its message, so its use case checks who sent it."""
        _, *parameters = inspect.signature(handle).parameters.values()
        self._parameters = [one for one in parameters if one.kind is one.POSITIONAL_OR_KEYWORD]

    def __call__(self, *numbers: P.args, **_: P.kwargs) -> Press:
        given: Iterable[Any] = numbers
        return Press(self.verb, tuple(int(number) for number in given if number is not None))

    def decode(self, numbers: Sequence[int]) -> list[Any] | None:
        """The handler's arguments. Numbers beyond its parameters are ignored."""
        if any(one.default is one.empty for one in self._parameters[len(numbers) :]):
            return None
        try:
            given = zip(numbers, self._parameters, strict=False)
            return [msgspec.convert(number, one.annotation, strict=False) for number, one in given]
        except msgspec.ValidationError:
            return None


class Controls:
    """Those of one module, or of all that a kind of party has. A later verb replaces an earlier."""

    def __init__(self, *included: "Controls") -> None:
        self.by_verb: dict[str, Control[Any, ...]] = {}
        for controls in included:
            self.by_verb |= controls.by_verb

    def add(
        self, verb: str, traits: Trait = Trait.NONE, *, form: bool = False
    ) -> Callable[[Callable[Concatenate[H, P], Awaitable[None]]], Control[H, P]]:
        def declare(handle: Callable[Concatenate[H, P], Awaitable[None]]) -> Control[H, P]:
            control = Control(verb, handle, traits, is_form=form)
            self.by_verb[verb] = control
            return control

        return declare

    def instead_of(
        self, shared: Control[Any, ...]
    ) -> Callable[[Callable[Concatenate[H, P], Awaitable[None]]], Control[H, P]]:
        """For a kind of party that handles a shared control in its own way."""
        return self.add(shared.verb, shared.traits, form=shared.is_form)

    def has_trait(self, press: Press, trait: Trait) -> bool:
        return press.verb in self.by_verb and trait in self.by_verb[press.verb].traits

    def guarded(self, guard: Callable[[Any], Awaitable[None]]) -> "Controls":
        """The same, each after a check that may raise."""

        def behind_the_guard(handle: Callable[..., Awaitable[None]]) -> Any:
            @wraps(handle)
            async def checked(click: Any, *numbers: Any) -> None:
                await guard(click)
                await handle(click, *numbers)

            return checked

        controls = Controls()
        for control in self.by_verb.values():
            controls.instead_of(control)(behind_the_guard(control.handle))
        return controls
