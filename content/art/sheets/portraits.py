"""Portraits of Alf and the trader, 48x48."""

from art.cast.hatted import alf, trader
from art.entry import Entry, still


def sprites() -> dict[str, Entry]:
    moods = ("neutral", "happy", "tired", "surprised", "sad", "determined")
    faces = {f"portrait.alf.{mood}": still(alf(mood)) for mood in moods}
    return faces | {f"portrait.trader.{mood}": still(trader(mood)) for mood in moods[:2]}
