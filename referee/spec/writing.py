"""Changes the text of a spec, and keeps its comments, its order and all that is not changed."""

from collections.abc import Mapping, Sequence
from typing import Any

import tomlkit

from referee.spec.house_rules import HouseRules, rule_name
from referee.spec.look import PICTURE_KEYS
from referee.spec.picture_files import Crop
from referee.spec.reading import FORMAT, read_rules
from referee.spec.toml_table import TomlTable


def new_text(name: str, drawing: Sequence[str]) -> str:
    """The shortest spec for a map."""
    return tomlkit.dumps({"format": FORMAT, "name": name, "map": map_item(drawing)})


def map_item(drawing: Sequence[str]) -> tomlkit.items.Item:
    lines = "\n".join(("", *drawing, ""))
    return tomlkit.value(f'"""{lines}"""')


def with_map(text: str, drawing: Sequence[str]) -> str:
    return with_values(text, {"map": map_item(drawing)})


def with_rules(text: str, rules: HouseRules) -> str:
    """Only the rules that change are written, each under the name that the spec has for it."""
    table = TomlTable.parse(text).table("rules")
    written = {rule_name(key): key for key in table.values}
    changes = rules.changes(read_rules(table))
    return with_values(text, {f"rules.{written.get(key, key)}": changes[key] for key in changes})


def with_picture(text: str, subject: str, name: str | None, crop: Crop | None = None) -> str:
    """Name the picture of `cover`, a card or a figure. None removes it."""
    value: object = name
    if name and crop and crop != Crop():
        value = {"file": name} | {part: round(size, 3) for part, size in crop._asdict().items()}
    return with_values(text, {PICTURE_KEYS[subject]: value})


def with_values(text: str, values: Mapping[str, object]) -> str:
    """Set values by their dotted keys, such as `print.seats.red`. None removes a key."""
    for key, value in values.items():
        # These lines have straight quotes, where a word processor has curled them.
        document = tomlkit.parse("\n".join(TomlTable.parse(text).lines))
        _put(document, key.split("."), value)
        text = document.as_string()
    return text


def _put(document: tomlkit.TOMLDocument, path: list[str], value: object) -> None:
    table: Any = document
    key, *rest = path
    while True:
        key = next((written for written in table if written.lower() == key), key)
        if not rest or key not in table:
            break
        table, (key, *rest) = table[key], rest
    if value is None:
        if not rest:
            table.pop(key, None)
    elif not rest:
        table[key] = _item(value)
    elif table is document:
        document[key] = tomlkit.table()
        _put(document, path, value)
    elif isinstance(table, tomlkit.items.Table) and not table.is_super_table():
        table.add(tomlkit.key([key, *rest]), _item(value))
    else:
        for part in reversed(rest):
            value = {part: value}
        table[key] = _item(value)


def _item(value: object) -> object:
    """A table is written on one line, which is valid wherever it stands."""
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({key: _item(inner) for key, inner in value.items()})
    return table
