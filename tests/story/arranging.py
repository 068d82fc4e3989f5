"""Putting a game into a state in which some conditions hold, as its own readers judge."""

from itertools import product

from farmtale_core import commands as c
from farmtale_core.api.data import DAY, HOUR, TaskState
from farmtale_core.api.packs import conditions as k
from farmtale_core.api.story import read
from farmtale_core.bundles import BundleDone, bundles_of
from farmtale_core.bundles.giving import Brought
from farmtale_core.festivals import festivals_of, gathering_today, gatherings_of
from farmtale_core.festivals.tables import CanShare
from farmtale_core.forest import ForestIsOpen, ForestState
from farmtale_core.forest.state import Difficulty, Homecoming, Mode, Outcome
from farmtale_core.friends import friends_of, friendship_with, is_a_gift, rules_of
from farmtale_core.friends.friendship import Friendship, Friendships, LastGift
from farmtale_core.friends.tables import GiftOf, GiftWas, HasHearts, IsBirthday, IsFirstTalk
from farmtale_core.state.story import ChainRecord

_BY_DAY = (k.DateIs, k.WeekdayIs, IsBirthday)
_SETS = {
    k.FlagIsSet: ("flags", "flag"),
    k.HasAbility: ("abilities", "ability"),
    k.DialogueDone: ("dialogues_done", "dialogue_done"),
    k.Defeated: ("defeated", "defeated"),
    k.EnteredLevel: ("levels_entered", "entered_level"),
}
_TIMELESS = (*_SETS, HasHearts, GiftOf, GiftWas, k.InLevel, k.WeatherIs, k.StageIs)
_DAYS, _TIMES = 2 * 112, range(HOUR // 2, DAY, HOUR // 2)


def ways_to_meet(conditions, truth=True):
    """Each is a list of plain conditions, with whether they must hold."""
    each = [list(_ways(it, truth)) for it in conditions]
    return ([part for way in ways for part in way] for ways in product(*each))


def _ways(it, truth):
    if isinstance(it, k.Not):
        yield from _ways(it.not_, not truth)
    elif not isinstance(it, k.AnyOf):
        yield [(it, truth)]
    elif truth:
        yield from (way for part in it.any for way in _ways(part, True))
    else:
        yield from ways_to_meet(it.any, False)


def arranged(start, needs, giver=None):
    """A fork in which all is as needed, or None. A gift that is named is one to `giver`."""
    if any((it, not truth) in needs for it, truth in needs):
        return None
    game = start.fork()
    for it, truth in needs:
        _set(game, it, truth)
    _set_gift(game, needs, giver)
    world, state = game.world, game.state

    def hold(some):
        return all(read(it, world).holds == truth for it, truth in some)

    by_day = [it for it in needs if isinstance(it[0], _BY_DAY)]
    lately = [it.key for it, truth in needs if truth and isinstance(it, k.Lately)]
    if not hold(it for it in needs if isinstance(it[0], _TIMELESS)):
        return None
    shares = any(truth and isinstance(it, CanShare) for it, truth in needs)
    for day in range(_DAYS):
        state.calendar_lead = day * DAY - state.tick
        if shares:
            if not (name := gathering_today(world)):
                continue
            state.player.level = gatherings_of(game.pack)[name].level
        if hold(by_day):
            state.story.lately = dict.fromkeys(lately, day)
            _set_today(game, needs, day)
            for time in _TIMES:
                state.calendar_lead = day * DAY + time - state.tick
                if hold(needs):
                    return game
    return None


def _set(game, it, truth):
    pack, state, story = game.pack, game.state, game.state.story
    match it:
        case _ if type(it) in _SETS:
            names, key = _SETS[type(it)]
            members = getattr(story, names)
            (members.add if truth else members.discard)(getattr(it, key))
        case HasHearts(friend, hearts) if truth:
            points = hearts * rules_of(pack).points_per_heart
            points = max(points, friendship_with(state, friend).points)
            state.player.parts[Friendships].friendships[friend] = Friendship(points)
        case k.WeatherIs(weather) if truth:
            state.weather = weather
        case k.WeatherIs(weather) if state.weather == weather:
            state.weather = (
                pack.rain.otherwise if weather == pack.rain.weather else pack.rain.weather
            )
        case k.InLevel(level) if truth:
            state.player.level = level
        case k.InLevel(level) if state.player.level == level:
            state.player.level = next(name for name in pack.levels if name != level)
        case k.ChainDone(chain) if truth:
            story.chains[chain] = ChainRecord(completed=1)
        case k.StageIs(stage) if truth:
            story.stage = stage
        case k.CounterIs(counter) if truth:
            story.counters[counter] = max(story.counters.get(counter, 0), it.at_least or 0)
        case k.CounterIs(counter) if it.at_most is not None:
            story.counters[counter] = max(story.counters.get(counter, 0), it.at_most + 1)
        case k.TaskIs(task) if truth:
            story.tasks[task] = it.is_ or story.tasks.get(task, TaskState.OPEN)
        case k.TaskIs(task):
            story.tasks.pop(task, None)
        case k.Carrying(query, count) if truth:
            c.Give(pack.items_matching[query][0], count + 1).perform(game.world)  # one may be taken
        case BundleDone(name) if truth:
            state.parts[Brought].brought[name] = tuple(bundles_of(pack)[name].wants)
        case CanShare() if truth:
            for festival in festivals_of(pack).values():
                c.Give(pack.items_matching[festival.dish][0]).perform(game.world)
    game.world.events.clear()


def _set_today(game, needs, day):
    if (ForestIsOpen(True), False) in needs or (ForestIsOpen(False), True) in needs:
        trip = Homecoming(Outcome.ESCAPED, Mode.POLLING, Difficulty.EASY, 1, 1, day=day)
        game.state.parts[ForestState].homecoming = trip
    friendships = game.state.player.parts[Friendships].friendships
    for it, truth in needs:
        if isinstance(it, IsFirstTalk):
            points = friendship_with(game.state, it.first_talk).points
            friendships[it.first_talk] = Friendship(points, day, talked_again=not truth)


def _set_gift(game, needs, giver):
    """Only an item that they really have that taste for."""
    about = [it for it in needs if isinstance(it[0], GiftOf | GiftWas)]
    for item in game.pack.items if about and giver else ():
        if is_a_gift(game.pack, item):
            taste = friends_of(game.pack)[giver].taste_for(game.pack, item)
            game.state.player.parts[Friendships].last_gift = LastGift(item, taste)
            if all(read(it, game.world).holds == truth for it, truth in about):
                return
