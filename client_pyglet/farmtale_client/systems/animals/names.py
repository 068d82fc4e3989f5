"""What an animal is called."""

from itertools import count, takewhile

from farmtale_core.animals import Animal
from farmtale_presentation.words import Words


def usual_names(words: Words, species: str) -> list[str]:
    return list(takewhile(bool, (words.find(f"animal-{species}-{n}") or "" for n in count(1))))


def name_of(words: Words, animal: Animal) -> str:
    """The player's name for it, or else the pack's. The pack's names come round again."""
    if animal.name:
        return animal.name
    if names := usual_names(words, animal.species):
        return names[(animal.number - 1) % len(names)]
    return f"{words.name('animal', animal.species)} {animal.number}"
