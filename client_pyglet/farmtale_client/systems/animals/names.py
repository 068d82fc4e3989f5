"""What an animal is called."""

from itertools import count

from farmtale_core.animals import Animal
from farmtale_presentation.words import Words


def name_of(words: Words, animal: Animal) -> str:
    """The player's name for it, or else the pack's. The pack's names come round again."""
    if animal.name:
        return animal.name
    stem = f"animal-{animal.species}"
    if known := next(n for n in count() if not words.find(f"{stem}-{n + 1}")):
        return words.say(f"{stem}-{(animal.number - 1) % known + 1}")
    return f"{words.name('animal', animal.species)} {animal.number}"
