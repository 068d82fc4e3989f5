## Pages and their keys

crafting-title = Crafting
books-title = Books
almanac-title = Almanac
herd-title = Herd
control-crafting = Crafting
control-books = Books
control-almanac = Almanac
control-herd = Herd
list-comma = {", "}
list-more = { $list } and { $more } more
span-minutes = { $minutes } min
span-hours = { $hours } h
span-days = { $days } d
span-days-hours = { $days } d { $hours } h
pack-island = Island
    .description = The whole game: seasons and weekdays, machines, animals, cooking, and eleven books on farming.

## Crafting and cooking

do-open_recipes = Cook
do-to_by_hand = By hand
do-to_cooking = Cooking
do-to_machines = Machines
do-to_orders = Order
do-craft = Make
do-cook = Cook
do-order = Order
craft-title = Crafting
    .by_hand = Crafting
    .cooking = Cooking
    .machines = What machines make
craft-not-learnt = Not yet learnt
craft-worth-varies = Its price follows what goes in
craft-taught = Taught in chapter { $chapter } of “{ $book }”.
craft-reading = You are on page { $page }. That chapter ends on page { $last }.
craft-after = First you need: { $name }.
craft-after-finding = You will know it once you have had: { $name }.
craft-only-in = Only in: { $place }
craft-only-during = Only in { $season }.
craft-not-during = Not in { $season }.
craft-unknown = You have yet to learn this.
craft-once = Made only once
craft-alike = { $name }, { $count } alike
craft-near = Needs within { $tiles } tiles: { $what }
craft-how-to-fill = Hold what it takes, and use that on the { $machine }.
craft-by-itself = The { $machine } sees to this by itself.
craft-made = Done!
craft-owned = Already made
craft-upgraded = A better tool
craft-built = Made to order
craft-needs-place = Go to a { $place }
craft-why = Not now
    .no_item = Something is missing
    .no_money = Not enough gold
    .already_owned = Already yours
    .nothing_near = Not here
    .shop_shut = The shop is shut

## Books

do-book = Book
do-chapter = Chapter
do-take_perk = Take it
books-page = Page { $page } of { $pages }
books-preface = How to read it
books-chapter = Chapter { $number }
books-practise = Practise by: { $list }
books-new-recipes = { $count ->
        [one] New recipe
       *[other] New recipes
    }
books-taught-by = Work turns the pages: “{ $book }”, chapter { $chapter }.
books-teaches = Teaches: { $list }
books-pages-left = Pages still to read: { $pages }
books-margin-note = In the margin
books-perk = Perk: { $perk }
books-perk-title = Choose a perk
books-perk-ask = Take “{ $perk }”? A book gives only one perk, and the choice is for good.
books-chosen = You chose “{ $perk }”.
books-finish-first = Finish the book to choose one of its perks.
practice-plot_made = hoeing
practice-crop_sown = sowing
practice-plot_fertilised = fertilising
practice-plot_watered = watering
practice-sprinkled = running sprinklers
practice-crop_harvested = harvesting
practice-items_gained = gathering
practice-fruit_picked = picking fruit
practice-machine_emptied = emptying machines
practice-animal_petted = petting
practice-animal_gave = keeping for produce
practice-crafted = making things
practice-tree_fell = felling trees
practice-tree_removed = breaking rocks
practice-shipped = shipping goods

## The almanac

do-day = Day
do-month = Season
do-more = More
almanac-month = { $season }, year { $year }
almanac-day = { $season } { $day }
almanac-today = Today: { $weather }
almanac-tomorrow = Tomorrow: { $weather }
almanac-sky = Weather
    .sun = fair
    .rain = rain
    .snow = snow
almanac-in-days = { $days ->
        [0] today
        [1] tomorrow
       *[other] in { $days } days
    }
almanac-nothing = Nothing is due. Sow something, and it will be.
almanac-later = Nothing on this day. Later:
almanac-if-watered = Crops ripen only if kept watered.
almanac-ripe = { $name } ×{ $count }: ripe
almanac-withers = { $name } ×{ $count }: withers
almanac-fruit = { $name } ×{ $count }: in fruit
almanac-ready = { $name } ×{ $count }: ready
almanac-machines-ready = { $count } machines to empty
almanac-ready-by = { $name } ×{ $count }: by { $time }
almanac-day-off = { $shop }: shut

## The herd

do-rename = Rename
do-rehome = Rehome
chest-takes = Takes { $item }
herd-none = No animals yet. Buy one, carry it to its home, and let it out there.
herd-room = { $home }: { $left ->
        [0] full
       *[other] room for { $left }
    }
herd-unbuilt = { $home }: not built
herd-fed = Fed
herd-unfed = Not fed
herd-feeding = Put { $feed } in the trough: it is eaten at night. An unfed animal gives half as often.
herd-petted = Petted
herd-unpetted = Not petted
herd-ready = { $item } ready
herd-rehome-ask = Put { $name } back in the basket, to be sold? Its name and its fondness for you are lost.
herd-type-a-name = Type a name and press Enter, or pick one with the arrows.
herd-pick-a-name = Pick a name with left and right.
herd-earlier-name = ←
herd-later-name = →

## The day's takings

takings-title = Yesterday
takings-sold = Sold
takings-new = New
takings-chapter = Read “{ $title }”
takings-recipes = Recipe: { $list }
takings-other = Orders and gifts
takings-more = And { $count } more
takings-received = Received
takings-spent = Spent
takings-net = In all
takings-crate = Pays { $gold } gold overnight

## Shops

shop-orders = Order
shop-shut-on = shut { $days }
map-open = Open
map-shut = Shut

## Tooltips

goods-made = { $source } { $item }
quality-1 = Silver quality
quality-2 = Gold quality
tip-wanted = Wanted for: { $list }
tip-makes = Makes: { $list }
tip-from = From: { $list }
tip-task = “{ $task }”
tip-feed = feeding animals
tip-brush = Brush
tip-helps = Until you next wake: { $list }
tip-all-year = All year
tip-grows = { $seasons } · ripe in { $days } days
tip-regrows = { $seasons } · ripe in { $days } days, then every { $again ->
        [one] day
       *[other] { $again } days
    }
tip-too-late = Too late: its season ends before it is ripe.
tip-trellis = Climbs a trellis, which you can't walk through.
tip-sapling = Grown in { $days } days. Fruits in: { $seasons }
tip-area = Works { $across } × { $rows } tiles for { $energy } energy
tip-waters = Waters { $side } × { $side } tiles every night
tip-improves = Crops within { $tiles } tiles: +{ $percent }% chance of quality
tip-feeds-quality = +{ $percent }% chance of quality in its plot
tip-feeds-speed = Its plot ripens { $percent }% sooner
tip-lives-in = Lives in: { $home }

## Modifiers. $way is "up" or "down", and $amount is such as "2" or "30%".

work-hoe = Hoeing
work-water = Watering
work-sow = Sowing
work-fertilise = Fertilising
work-chop = Chopping
work-mine = Mining
work-build = Building
work-pick = Picking
work-pet = Petting
work-sit = Sitting
work-eat = Eating
work-swing = Swinging
stat-for = { $line } ({ $what })
stat-energy = { $way ->
        [down] { $work } takes { $amount } less energy
       *[up] { $work } takes { $amount } more energy
    }
stat-busy_ticks = { $way ->
        [down] { $work } takes { $amount } less time
       *[up] { $work } takes { $amount } more time
    }
stat-reach = { $way ->
        [down] { $work } reaches { $amount } less far
       *[up] { $work } reaches { $amount } farther
    }
stat-side = { $way ->
        [down] { $work } covers { $amount } fewer on each side
       *[up] { $work } covers { $amount } more on each side
    }
stat-depth = { $way ->
        [down] { $work } covers { $amount } fewer ahead
       *[up] { $work } covers { $amount } more ahead
    }
stat-blows = { $way ->
        [down] { $work }: each stroke counts for { $amount } fewer
       *[up] { $work }: each stroke counts for { $amount } more
    }
stat-energy_max = { $way ->
        [down] { $amount } less energy when rested
       *[up] { $amount } more energy when rested
    }
stat-bag_slots = { $way ->
        [down] { $amount } fewer slots in the bag
       *[up] { $amount } more slots in the bag
    }
stat-walk_ticks_per_tile = { $way ->
        [down] You walk faster
       *[up] You walk slower
    }
stat-quality_percent = { $way ->
        [down] −{ $amount } chance of quality
       *[up] +{ $amount } chance of quality
    }
stat-extra_percent = { $way ->
        [down] −{ $amount } chance of one more
       *[up] +{ $amount } chance of one more
    }
stat-food_percent = { $way ->
        [down] Food restores { $amount } less
       *[up] Food restores { $amount } more
    }
stat-sales_percent = { $way ->
        [down] Goods sell for { $amount } less
       *[up] Goods sell for { $amount } more
    }
stat-price_percent = { $way ->
        [down] You pay { $amount } less
       *[up] You pay { $amount } more
    }
stat-machine_minutes_percent = { $way ->
        [down] Machines take { $amount } less time
       *[up] Machines take { $amount } more time
    }
