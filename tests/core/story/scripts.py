"""Writing small stories in TOML."""

from tests.core.play import only


def chain(name, when="", steps='{ signal = "fired" }', **more):
    rest = "".join(f"{key} = {value!r}\n" for key, value in more.items())
    return f"[chains.{name}]\nwhen = [{when}]\nsteps = [{steps}]\n{rest}"


def on_demand(name, steps, **more):
    """A chain that only `force_chain` starts."""
    return chain(name, "{ stage = 99 }", steps, **more)


def dialogue(name, steps):
    return f"[dialogues.{name}]\nsteps = [{steps}]\n"


def signals(events):
    return [event.signal for event in only("signal_raised", events)]


def lines(events):
    return [event.line for event in only("line_shown", events)]
