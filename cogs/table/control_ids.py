"""What a control is, how its id is written and read, and how it is tied to its handler."""

import re
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

if TYPE_CHECKING:
    from cogs.table.click import Click

V = TypeVar("V", contravariant=True)
C = TypeVar("C", bound="Control")

_ADDRESS = re.compile(r"pd:([a-z]+):(\d{1,19}):([a-z-]+)((?::-?\d{1,19})*)(?::~\d+)?", re.ASCII)


class Control(Struct, frozen=True, array_like=True):
    """A button or a select. Its tag is its verb, and its fields are whole numbers of any type.

    They stand in its id, so they are never secret. Posted controls live on, so a verb and the
    meaning of its numbers never change. Numbers beyond its fields are ignored.
    """

    @property
    def verb(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def spelled(self) -> str:
        numbers = (value for value in msgspec.structs.astuple(self) if value is not None)
        return ":".join([self.verb, *(str(int(number)) for number in numbers)])


class Form(Control, frozen=True):
    """Sending in a form. It may come without its message, so its handler checks who sent it."""


class Address(Struct, frozen=True):
    """A control's id, taken apart."""

    kind: str
    table_id: int
    verb: str
    numbers: tuple[int, ...] = ()

    @classmethod
    def parse(cls, custom_id: str) -> "Address | None":
        found = _ADDRESS.fullmatch(custom_id)
        if found is None or int(found[2]) >= 2**63:
            return None
        return cls(found[1], int(found[2]), found[3], tuple(map(int, found[4].split(":")[1:])))

    def decode(self, control: type[C]) -> C | None:
        try:
            return msgspec.convert([self.verb, *self.numbers], control, strict=False)
        except msgspec.ValidationError:
            return None


def prefix(kind: str, table_id: int) -> str:
    return f"pd:{kind}:{table_id}:"


class Route(NamedTuple, Generic[V]):
    control: type[Control]
    handle: Callable[["Click[V]", Any], Awaitable[None]]

    @property
    def verb(self) -> str:
        return str(self.control.__struct_config__.tag)


def route(control: type[C], handler: Callable[["Click[V]", C], Awaitable[None]]) -> Route[V]:
    return Route(control, handler)


def bare(control: type[Control], handler: Callable[["Click[V]"], Awaitable[None]]) -> Route[V]:
    """For a handler that needs nothing from its control."""
    return Route(control, lambda click, _: handler(click))
