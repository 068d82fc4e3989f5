"""What the worker runs. Its messages are pickled, as they pass only between our two Pythons."""

import pickle

from farmtale_client.audio.library import synthesised
from farmtale_web.page.host import JsBytes


def carry_out(order: JsBytes) -> bytes:
    name, recipes = pickle.loads(order.to_bytes())
    clips = (synthesised(name, it) for it in recipes)
    return pickle.dumps(tuple(it._replace(peaks=it.peaks_to_come()) for it in clips))
