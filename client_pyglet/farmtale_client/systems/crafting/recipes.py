"""What there is to say of a recipe: its name and icon, and whether and how often it can be made."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Mapping

from farmtale_client.framework.pages import DayEntry, Tie
from farmtale_client.panels.count_stepper import MOST
from farmtale_client.session.noted_hint import noted_hint
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Pack
from farmtale_core.api.data import DAY
from farmtale_core.api.game import World
from farmtale_core.api.packs import Condition, ItemKind, conditions
from farmtale_core.api.story import Progress, all_hold
from farmtale_core.books import HasRead
from farmtale_core.crafting import HintedRecipe, Machine, Recipe, ingredients_for, recipes_of
from farmtale_presentation.words import Words, hour_and_minute


def product_of(name: str, recipe: Recipe) -> str:
    """One that makes no item has an icon of its own name."""
    return next(iter(recipe.makes), name)


def recipe_name(words: Words, name: str, recipe: Recipe) -> str:
    if not recipe.makes:
        return words.name("recipe", name)
    item, count = next(iter(recipe.makes.items()))
    return words.name("item", item) + (f" ×{count}" if count > 1 else "")


def goal_recipe(playthrough: Playthrough) -> str | None:
    """The one that the note in the corner is about."""
    world = playthrough.world
    hint = noted_hint(world, playthrough.pinned_task, playthrough.hidden_tips)
    return world.pack.hints[hint].parts[HintedRecipe].recipe if hint else None


def unmet(world: World, recipe: Recipe) -> list[Condition]:
    """Of several ways to meet one, the first is named."""
    missing = (it for it in recipe.when if not all_hold((it,), world))
    return [it.any[0] if isinstance(it, conditions.AnyOf) and it.any else it for it in missing]


def is_known(world: World, recipe: Recipe) -> bool:
    """One that only waits for its place or season is known all the same."""
    return all(_is_of_the_moment(it) for it in unmet(world, recipe))


def outgrown_tool(pack: Pack, recipe: Recipe) -> str | None:
    """The tool that it takes, if it makes a better one."""
    tools = [it for it in recipe.takes if it in pack.items and pack.items[it].kind is ItemKind.TOOL]
    makes_one = any(pack.items[it].kind is ItemKind.TOOL for it in recipe.makes)
    return tools[0] if tools and makes_one else None


def is_owned(world: World, recipe: Recipe, held: Mapping[str, int]) -> bool:
    """It is made only once, or is an upgrade that has used up its tool, and has been made."""
    story, tool = world.state.story, outgrown_tool(world.pack, recipe)
    if tool and not held.get(tool):
        return all(it in story.collected for it in recipe.makes)
    return recipe.unlock in story.abilities


def condition_line(words: Words, condition: Condition) -> str:
    match condition:
        case HasRead(book=book, chapter=chapter):
            return words.say("craft-taught", book=words.name("book", book), chapter=chapter)
        case conditions.HasAbility(ability=ability) if name := (
            words.find(f"recipe-{ability}") or words.find(f"perk-{ability}")
        ):
            return words.say("craft-after", name=name)
        case conditions.Collected(collected=query):
            return words.say("craft-after-finding", name=words.query(query))
        case conditions.InLevel(in_level=level):
            return words.say("craft-only-in", place=words.name("level", level))
        case conditions.DateIs(date=date) if date.season:
            return words.say("craft-only-during", season=words.say(f"season-{date.season}"))
        case conditions.Not(not_=conditions.DateIs(date=date)) if date.season:
            return words.say("craft-not-during", season=words.say(f"season-{date.season}"))
    return words.say("craft-unknown")


def needs_of(
    world: World, recipe: Recipe, held: Mapping[str, int], times: int = 1
) -> Iterator[Progress]:
    """Of what must be all of one kind, odd ones are not counted."""
    for query, count in recipe.takes.items():
        counts = [held.get(item, 0) for item in world.pack.items_matching[query]]
        have = sum(counts)
        if query == one_kind_of(world.pack, recipe):
            have = sum(it - it % count for it in counts) or max(counts)
        yield Progress(kind="item", name=query, have=have, need=count * times)
    if recipe.gold:
        yield Progress(kind="gold", name="", have=world.player.money, need=recipe.gold * times)


def one_kind_of(pack: Pack, recipe: Recipe) -> str | None:
    """The tag among its ingredients that sets its price, and so cannot be mixed."""
    first = next(iter(recipe.takes), "")
    sets_price = any(pack.items[it].worth for it in recipe.makes)
    return first if sets_price and first.startswith("#") else None


def most_of(world: World, recipe: Recipe, held: Mapping[str, int]) -> int:
    """How often these items and the purse would supply it."""
    if one_kind_of(world.pack, recipe):
        return _most_one_by_one(world, recipe, held)

    def lacks(times: int) -> bool:
        too_dear = recipe.gold * times > world.player.money
        return too_dear or not ingredients_for(world, recipe, held, times)

    return 0 if lacks(1) else bisect(range(1, 2 if recipe.unlock else MOST + 1), False, key=lacks)


def _most_one_by_one(world: World, recipe: Recipe, held: Mapping[str, int]) -> int:
    left, times = Counter(held), 0
    most = min(MOST, world.player.money // recipe.gold) if recipe.gold else MOST
    while times < most and (found := ingredients_for(world, recipe, left)):
        left -= Counter(found.used)
        times += 1
    return times


def ties(words: Words, world: World, item: str) -> Iterator[tuple[Tie, str]]:
    """What machines make of it comes first, as that is the shorter list."""
    recipes = sorted(recipes_of(world.pack).items(), key=lambda it: not it[1].needs_machine)
    for name, recipe in recipes:
        if item in recipe.makes:
            yield Tie.FROM, _maker(words, recipe)
        queries = [*recipe.takes, *([recipe.near.item] if recipe.near else [])]
        used = any(item in world.pack.items_matching[it] for it in queries) or item == recipe.at
        if used and (recipe.needs_machine or is_known(world, recipe)):
            if not (recipe.unlock and recipe.unlock in world.state.story.abilities):
                kind = "item" if recipe.makes else "recipe"
                yield Tie.MAKES, words.name(kind, product_of(name, recipe))


def batches_due(words: Words, world: World) -> Iterator[DayEntry]:
    """In each level, one line for all that are ready, and one for each other product and day."""
    for level in sorted(world.pack.levels):
        place, ready, due = words.name("level", level), [], dict[tuple[int, str], list[int]]()
        for machine in world.location(level).things(Machine).values():
            if (batch := machine.batch) and (second := batch.due_second) is not None:
                due.setdefault((second // DAY, batch.products[0].item), []).append(second)
            elif batch:
                ready.append(batch.products[0].item)
        if ready:
            key = "almanac-ready" if len(set(ready)) == 1 else "almanac-machines-ready"
            text = words.say(key, name=words.name("item", ready[0]), count=len(ready))
            yield DayEntry(world.state.today, f"item.{ready[0]}", text, place)
        for (day, item), seconds in sorted(due.items()):
            name, time = words.name("item", item), hour_and_minute(max(seconds))
            text = words.say("almanac-ready-by", name=name, count=len(seconds), time=time)
            yield DayEntry(day, f"item.{item}", text, place)


def _maker(words: Words, recipe: Recipe) -> str:
    if recipe.shop:
        return words.name("shop", recipe.shop)
    return words.name("item", recipe.at) if recipe.at else words.say("crafting-title")


def _is_of_the_moment(condition: Condition) -> bool:
    if isinstance(condition, conditions.Not):
        return _is_of_the_moment(condition.not_)
    return isinstance(condition, conditions.InLevel | conditions.DateIs)
