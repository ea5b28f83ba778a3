"""What is stored changes only on purpose."""

import ast
import inspect
import textwrap
from enum import Enum

import msgspec
import pytest

from engine.table import Stored
from tests.fixtures import schema


def stored_classes(info):
    if cls := getattr(info, "cls", None):
        yield getattr(cls, "__origin__", cls)
    inner = [field.type for field in getattr(info, "fields", ())]
    inner += [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
    for each in [*inner, *filter(None, [getattr(info, "item_type", None)])]:
        yield from stored_classes(each)


STORED = {
    cls
    for types in schema.stored_types().values()
    for each in types
    for cls in stored_classes(msgspec.inspect.type_info(each))
}


def test_the_format_is_the_one_in_the_snapshot():
    """A released format never changes: see "Changing what is stored" in docs/contributing.md."""
    assert schema.snapshot() == schema.snapshot_file().read_text()


def unwritten_names(cls):
    (source,) = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    if issubclass(cls, Enum):
        members = [line for line in source.body if isinstance(line, ast.Assign)]
        return [ast.unparse(line) for line in members if not isinstance(line.value, ast.Constant)]
    fields = [ast.unparse(line) for line in source.body if isinstance(line, ast.AnnAssign)]
    unwritten = [line for line in fields if "field(name='" not in line and "ClassVar" not in line]
    tag = cls.__struct_config__.tag
    if tag and f"tag={tag!r}" not in map(ast.unparse, source.keywords):
        unwritten.append("its tag")
    return unwritten


def test_no_stored_name_is_taken_from_python():
    assert len(STORED) > 70
    assert {cls: names for cls in STORED if (names := unwritten_names(cls))} == {}


def test_an_unknown_field_is_refused_everywhere():
    assert [cls for cls in STORED if not issubclass(cls, Stored | Enum)] == []
    table, _ = schema.stored_types()["timer"]
    assert msgspec.json.decode(b'{"game":{},"host":1,"touched_at":0,"lost":5}', type=table)
    with pytest.raises(msgspec.ValidationError, match="unknown field"):
        msgspec.json.decode(b'{"game":{},"host":1,"touched_at":0,"lag":5}', type=table)


def test_the_snapshot_sees_every_change_but_a_python_name():
    def described(python="lost", stored="lost", default=0, kind=int, tag="Pause", **config):
        field = (python, kind, msgspec.field(name=stored, default=default))
        cls = msgspec.defstruct(python.title(), [field], bases=(Stored,), tag=tag, **config)
        return schema.describe("state", cls | None)

    assert described(python="lag") == described()
    for change in ({"stored": "lag"}, {"default": 1}, {"kind": str}, {"tag": "Hold"}):
        assert described(**change) != described()
