"""People: where they stand and walk through the day, and talking to them."""

from farmtale_core.people.locating import Whereabouts, distance_to, guest_here, whereabouts
from farmtale_core.people.scripting import People, PersonSeen
from farmtale_core.people.tables import ExtraPost, Post, Send, SetDialogue, people_of

__all__ = [
    "ExtraPost", "People", "PersonSeen", "Post", "Send", "SetDialogue", "Whereabouts",
    "distance_to", "guest_here", "people_of", "whereabouts",
]  # fmt: skip
