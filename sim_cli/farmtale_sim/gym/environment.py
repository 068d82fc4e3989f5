"""`FarmtaleEnv`. It holds no rule: an action is a command, and the reward is the change in gold."""

import operator
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import attrs
import gymnasium
import numpy as np
from numpy.typing import NDArray

from farmtale_core import BadInput, Command, Game, Timeline
from farmtale_core.api.data import DAY, MAX_SEED, shown, unknown
from farmtale_core.api.scripting import Observation, check_radius
from farmtale_core.storage.logs import Expect, Header, PackChoice
from farmtale_core.storage.packs import GivenPacks
from farmtale_core.storage.recorder import recording
from farmtale_presentation.languages import chosen_language
from farmtale_sim.gym.actions import Actions
from farmtale_sim.gym.grid import GridView
from farmtale_sim.gym.text import TextView

Info = dict[str, Any]


class FarmtaleEnv(gymnasium.Env[Any, np.int64]):
    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (as Gymnasium has it)

    def __init__(
        self,
        pack: GivenPacks = "classic",
        scenario: str = "farm",
        observation: str = "grid",
        radius: int = 4,
        days: int = 28,
        overrides: Mapping[str, object] | None = None,
        language: str = "en",
        render_mode: str | None = None,
    ) -> None:
        _check("observation", observation, ("grid", "text"))
        _check("render mode", render_mode or "ansi", ("ansi",))
        check_radius(radius)
        if type(days) is not int or days < 1:
            raise BadInput(f"days: expected a whole number above 0, not {shown(days)}")
        choice = PackChoice(pack, overrides or {})
        source = choice.source()
        language = chosen_language(language, source.folders)
        self.pack, self.render_mode = source.build(), render_mode
        self._header = Header.of(choice, scenario, 0, debug=False)
        self._radius, self._last_tick = radius, days * DAY
        self._actions = Actions(self.pack)
        self.action_names = tuple(self._actions.names)
        in_words = observation == "text" or render_mode
        self._text = TextView(source.folders, language, radius) if in_words else None
        self.view: GridView | TextView = (
            self._text if self._text and observation == "text" else GridView(self.pack, radius)
        )
        self.observation_space = self.view.space
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self._begin()

    @property
    def seen(self) -> Observation:
        """The whole typed observation, of which a view may leave parts out."""
        return self.game.observe(self._radius)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        """The seed is the game's. Without one, it is drawn from the last that was given."""
        if seed is not None and seed > MAX_SEED:
            raise BadInput(f"seed: must be at most {MAX_SEED:,}")
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**31)) if seed is None else seed
        self._header = attrs.evolve(self._header, seed=seed)
        self._begin()
        return self.view(self._seen), {"action_mask": self._mask(), "masked": False}

    def step(self, action: np.int64 | int) -> tuple[Any, float, bool, bool, Info]:
        """An action that the mask forbids does nothing, and passes no time."""
        if not 0 <= (number := operator.index(action)) < len(self.action_names):
            raise BadInput(f"action: must be from 0 to {len(self.action_names) - 1}, not {number}")
        gold = self._seen.gold
        if command := self.commands.get(number):
            self.game.apply(command)
            self._played.append(command)
            self._look()
        info = {"action_mask": self._mask(), "masked": not command}
        is_over = self._seen.tick >= self._last_tick
        return self.view(self._seen), float(self._seen.gold - gold), False, is_over, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._mask().view(np.bool_)

    def render(self) -> Any:
        return self._text(self.seen) if self._text and self.render_mode else None

    def save(self, path: str | PathLike[str], force: bool = False) -> None:
        """Write the episode so far as a log with its baseline, which ends by expecting what this
        game came to. An existing log is kept unless `force`."""
        file, timeline = Path(path), Timeline(self._header.start(self.pack))
        with recording(file, self._header.beside(file), timeline, force or None) as recorder:
            for command in self._played:
                timeline.play(command)
            recorder.expect(Expect.achieved(self.game))

    def _begin(self) -> None:
        self.game: Game = self._header.start(self.pack)
        """To read: a command that is applied to it directly is missing from the log."""
        self._played: list[Command] = []
        self._look()

    def _look(self) -> None:
        self._seen = self.game.observe(self._radius, self.view.parts)
        self.commands = self._actions.allowed(self.game)
        """What each action that is allowed now would do."""

    def _mask(self) -> NDArray[np.int8]:
        mask = bytearray(len(self.action_names))
        for number in self.commands:
            mask[number] = 1
        return np.frombuffer(mask, np.int8)


def _check(noun: str, value: str, known: tuple[str, ...]) -> None:
    if value not in known:
        raise BadInput(unknown(noun, value, known))
