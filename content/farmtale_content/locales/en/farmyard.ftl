## What a button does

do-pet = Pet
do-collect = Collect
do-release = Let loose
do-harvest = Harvest
do-pick = Pick
do-mine = Mine
do-fertilise = Fertilise
do-ship = Ship
do-store = Fill
do-hang = Hang
do-sit = Sit
do-put_on = Put on
do-take_off = Take
do-take_up = Move
do-relocate = Put here
do-leave_be = Leave it
do-single = Hold: one tile

## Labels

hud-date-year = { $season } { $day } · Year { $year }
hud-dozing = Asleep in { $minutes } min
hud-machine-idle = { $machine }: empty
hud-machine-wants = { $machine }: hold { $item } to fill it
hud-tree-growing = { $fruit } tree: { $days ->
        [one] grown tomorrow
       *[other] grown in { $days } days
    }
hud-tree-laden = { $fruit } × { $count }
hud-tree-picked = { $fruit } tree: picked bare
hud-tree-resting = { $fruit } tree: bears in { $season }
hud-crate = Pays { $gold } gold overnight
hud-trough = { $thing }: { $count ->
        [0] empty
       *[other] { $count } left
    }
hud-shop-open = Open { $opens }–{ $closes }
hud-shop-shut = Shut. Hours: { $opens }–{ $closes }
hud-shop-rests = { $sign }, not { $days }

## Notices

notice-dozed = You only shut your eyes for a moment.
notice-immovable = That stays where it is.
notice-hangs = That needs a bare stretch of wall.
notice-rested = A good sit. Energy +{ $energy }
notice-machine-needs = That takes { $item } × { $count }.
notice-made = Made to order: { $thing }
notice-made-to-place = { $thing }: hold it, and choose its site.
notice-lives-in = Let it loose in its home: { $home }.
notice-moved-in = { $name } has moved in.
notice-hungry = { $home }: someone went without supper.
notice-chapter-read = { $book }: chapter { $chapter } read.
notice-book-read = { $book }: finished. A perk awaits.

## Refusals

refused-no_fruit = There's no fruit on it.
refused-chest_full = It can't hold any more.
refused-already_built = You have one of those already.
refused-wrong_place = That can't be built here.
refused-not-soil = This ground is too rough to hoe. Try the open field.
refused-needs_soil = That needs ground that could be hoed.
refused-door_blocked = Its door needs clear ground in front.
refused-shop_shut = The shop is shut.
refused-already_fertilised = That plot has been fed already.
refused-already_owned = You have that already.
refused-nothing_near = What it needs isn't near enough.
refused-not_its_home = It doesn't live here.
refused-home_full = There's no room for another.
refused-no_such_animal = That animal isn't on the farm.
refused-already_petted = It has had its fuss for today.
refused-not_finished = Finish the book first.
refused-already_chosen = You have made your choice.
