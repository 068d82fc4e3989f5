"""The core's `define` and `frozen` give a class the same behaviour as those of attrs."""

import attrs
import pytest

from farmtale_core.schema import classes


def kinds_made_by(decorate):
    @decorate
    class Seed:
        name: str = attrs.field(eq=str.lower)
        note: str = attrs.field(default="", eq=False)
        secret: int = attrs.field(default=0, repr=False)

    @decorate
    class Packet(Seed):
        count: int = 1

    class Labelled(Packet):
        def __repr__(self):
            return f"<{super().__repr__()}>"

    @decorate
    class Shy:
        name: str

        def __repr__(self):
            return "hidden"

    return Seed, Packet, Labelled, Shy


def behaviour(decorate):
    seed, packet, labelled, shy = kinds_made_by(decorate)
    things = [labelled("pea"), packet("pea"), packet("pea", count=2), shy("pea"), shy("pea")]
    things += [seed("pea"), seed("PEA", "dry"), seed("pea", secret=1), seed("bean")]
    try:
        distinct = len(set(things))
    except TypeError:
        distinct = "cannot be hashed"
    compared = [(one == other, one != other) for one in things for other in things]
    return [repr(it) for it in things * 2], compared, distinct


@pytest.mark.parametrize("name", ["define", "frozen"])
@pytest.mark.parametrize("options", [{}, {"slots": False}, {"eq": False}, {"repr": False}], ids=str)
def test_a_class_shows_compares_and_hashes_as_with_attrs(name, options):
    ours, theirs = (behaviour(getattr(it, name)(**options)) for it in (classes, attrs))
    assert ours[1:] == theirs[1:]
    assert "repr" in options or ours[0] == theirs[0]


def test_a_method_is_made_once_and_only_when_it_is_used():
    class Bell:
        pass

    made = []
    classes.on_first_use(Bell, "ring", lambda: made.append(1) or (lambda self: "ding"))
    bell = Bell()
    assert made == []
    assert [bell.ring(), Bell().ring()] == ["ding", "ding"]
    assert made == [1]
