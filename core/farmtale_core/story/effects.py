"""What each step does to the world. A step that would change nothing announces nothing."""

from farmtale_core.pack import steps as s
from farmtale_core.rules import clock, rest, travel
from farmtale_core.rules.calendar import second_at
from farmtale_core.rules.energy import stats_changed
from farmtale_core.rules.ground import give, let_fall
from farmtale_core.rules.inventory import Cause, carried, change_money, take
from farmtale_core.rules.system import Effect
from farmtale_core.rules.weather import change_weather
from farmtale_core.rules.world import World
from farmtale_core.state.goods import Goods
from farmtale_core.story import events as e
from farmtale_core.story import tasks, waiting


def perform(step: s.Step, world: World) -> None:
    world.systems.steps[type(step)](step, world)


def _set_flag(step: s.SetFlag, world: World) -> None:
    flags = world.state.story.flags
    if (step.set_flag in flags) != step.to:
        flags ^= {step.set_flag}
        world.emit(e.FlagChanged(world.state.tick, step.set_flag, step.to))


def _set_counter(step: s.SetCounter, world: World) -> None:
    counters, name = world.state.story.counters, step.set_counter
    before = counters.pop(name, 0)
    if count := (before if step.to is None else step.to) + step.add:
        counters[name] = count
    if count != before:
        world.emit(e.CounterChanged(world.state.tick, name, count))


def _spawn_item(step: s.SpawnItem, world: World) -> None:
    item, at, count = step.spawn_item, step.at, step.count
    location = world.location(at.level)
    for pile in location.land.ground.get((at.x, at.y), ()) if step.top_up else ():
        if pile.item == item:
            count = max(0, count - pile.count)
    let_fall(world, location, at.x, at.y, Goods(item), count, Cause.STORY)


def _remember(step: s.Step, world: World) -> None:
    story, tick = world.state.story, world.state.tick
    match step:
        case s.SetStage(stage):
            if story.stage != stage:
                story.stage = stage
                world.emit(e.StageChanged(tick, stage))
        case s.SetDoor(door, is_open):
            if world.is_open(door) != is_open:
                story.doors.pop(door, None)
                if is_open != world.pack.doors[door].open:
                    story.doors[door] = is_open
                world.emit(e.DoorChanged(tick, door, is_open))
        case s.Reveal(region):
            if region not in story.regions:
                story.regions.add(region)
                world.emit(e.RegionRevealed(tick, region))
        case s.Unlock(ability):
            if ability not in story.abilities:
                story.abilities.add(ability)
                world.emit(e.AbilityUnlocked(tick, ability))
                if ability in world.pack.perks:
                    stats_changed(world)
        case s.Defeat(foe):
            world.emit(e.FoeDefeated(tick, foe))
        case s.Signal(signal):
            world.emit(e.SignalRaised(tick, signal))


def _hand_over(step: s.Step, world: World) -> None:
    match step:
        case s.Give(item, count, quality):
            give(world, Goods(item, quality), count, Cause.STORY)
        case s.Take(item, count):
            if count := min(count, carried(world, item)):
                take(world, item, count, Cause.STORY)
        case s.GiveGold(gold):
            change_money(world, gold, Cause.STORY)
        case s.TakeGold(gold):
            change_money(world, -min(gold, world.player.money), Cause.STORY)
        case s.AddTask(task):
            tasks.add(world, task)
        case s.FinishTask(task):
            tasks.finish(world, task)


def _change_world(step: s.Step, world: World) -> None:
    state = world.state
    match step:
        case s.Travel(to, minutes):
            travel.journey(world, to, minutes)
        case s.Sail(dock):
            travel.sail(world, world.pack.docks[dock])
        case s.SleepUntil(time):
            rest.sleep_until(world, time)
        case s.PassMinutes():
            waiting.pass_time(step, world)
        case s.SetWeather(weather):
            change_weather(world, weather)
        case s.HoldCalendar(held):
            if not (world.activity and world.activity.defer_hold(world, held)):
                clock.change_calendar(world, state.second, held)
        case s.SetCalendar(time, date):
            today = world.date
            day = date.year or today.year, date.month or today.month, date.day or today.day
            second = second_at(world.pack.calendar, *day, time)
            clock.change_calendar(world, second, state.held_second is not None)


def _cue(step: s.Step, world: World) -> None:
    """Steps for the client to act on. The state keeps what a loaded game must still play."""
    story, tick = world.state.story, world.state.tick
    match step:
        case s.PlayMusic(music):
            story.music, story.silenced = music, False
            world.emit(e.MusicChanged(tick, music))
        case s.ChangeAudio(change):
            story.music, story.silenced = None, change is s.AudioChange.STOP
            world.emit(e.AudioChanged(tick, change))
        case s.PlaySound(sound, volume, fade_in_ms, fade_out_ms):
            world.emit(e.SoundPlayed(tick, sound, volume, fade_in_ms, fade_out_ms))
        case s.ShowPanel(panel):
            world.emit(e.PanelShown(tick, panel))


EFFECTS: dict[type[s.Step], Effect] = {
    s.SetFlag: _set_flag,
    s.SetCounter: _set_counter,
    s.SpawnItem: _spawn_item,
    **dict.fromkeys((s.SetStage, s.SetDoor, s.Reveal, s.Unlock, s.Defeat, s.Signal), _remember),
    **dict.fromkeys((s.Give, s.Take, s.GiveGold, s.TakeGold, s.AddTask, s.FinishTask), _hand_over),
    **dict.fromkeys((s.Travel, s.Sail, s.SleepUntil, s.PassMinutes), _change_world),
    **dict.fromkeys((s.SetWeather, s.HoldCalendar, s.SetCalendar), _change_world),
    **dict.fromkeys((s.PlayMusic, s.ChangeAudio, s.PlaySound, s.ShowPanel), _cue),
}
