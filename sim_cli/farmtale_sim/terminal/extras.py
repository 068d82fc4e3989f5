"""Libraries that only some subcommands need, and what to say when one is missing."""

from importlib.util import find_spec

from farmtale_core import BadInput


def require(purpose: str, *modules: str, extra: str = "lab") -> None:
    """Call it before the work begins, so that nobody waits for a result they cannot have."""
    if not all(find_spec(module) for module in modules):
        raise BadInput(
            f"{purpose} needs the {extra!r} extra: in Farmtale's folder, "
            f'run pip install ".[{extra}]"'
        )
