"""Finding a part of plain data by a dotted path that somebody typed."""

from farmtale_core.schema.errors import BadInput, unknown


def part_at(data: object, path: str) -> object:
    for key in path.split("."):
        if not isinstance(data, dict) or key not in data:
            raise BadInput(unknown("key", key, data if isinstance(data, dict) else ()))
        data = data[key]
    return data
