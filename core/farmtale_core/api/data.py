"""Kinds of value, their reading and writing as plain data, and the errors that gives."""

from farmtale_core.schema import plain
from farmtale_core.schema.copying import copy
from farmtale_core.schema.errors import KeyPath, Problem, as_given, noting, shown, unknown
from farmtale_core.schema.keys import (
    Parts,
    fields_of,
    is_inline,
    key_of,
    keys_of,
    parts_of,
    values_of,
)
from farmtale_core.schema.kinds import (
    DAY,
    HOUR,
    MAX_COUNT,
    MAX_SEED,
    MINUTE,
    POINT,
    Amount,
    Count,
    DialogueId,
    DoorId,
    Energy,
    ItemId,
    Names,
    Percent,
    PropId,
    Range,
    Refusal,
    Seed,
    TerrainId,
    Tile,
    TimeOfDay,
    clock_time,
    points,
)
from farmtale_core.schema.lookup import children, path_of, value_at
from farmtale_core.schema.names import LineStyle, Season, TaskState, snake_case
from farmtale_core.schema.references import mark_of, references, required, unknown_ids
from farmtale_core.schema.variants import Variant

__all__ = [
    "DAY", "HOUR", "MAX_COUNT", "MAX_SEED", "MINUTE", "POINT", "Amount", "Count", "DialogueId",
    "DoorId", "Energy", "ItemId", "KeyPath", "LineStyle", "Names", "Parts", "Percent", "Problem",
    "PropId", "Range", "Refusal", "Season", "Seed", "TaskState", "TerrainId", "Tile", "TimeOfDay",
    "Variant", "as_given", "children", "clock_time", "copy", "fields_of", "is_inline", "key_of",
    "keys_of", "mark_of", "noting", "parts_of", "path_of", "plain", "points", "references",
    "required", "shown", "snake_case", "unknown", "unknown_ids", "value_at", "values_of",
]  # fmt: skip
