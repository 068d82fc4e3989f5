## The HUD

hud-date = { $season } · { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        [12] Dec
       *[other] { $month } /
    } { $day }
hud-plot-dry = Dry soil
hud-plot-wet = Wet soil
hud-plot-thirsty = { $crop }: needs water
hud-plot-days-left = { $crop }: { $left ->
        [one] ripe tomorrow
       *[other] { $left } days to go
    }
hud-plot-minutes-left = { $crop }: { $left } min to go
hud-plot-ripe = { $crop }: ripe
hud-plot-last-day = { $crop }: pick it today, or it withers
hud-plot-too-late = { $crop }: too late, its season ends first
hud-last-day = { $count } to pick by midnight
season-spring = Spring
season-summer = Summer
season-fall = Fall
season-winter = Winter
ask-sleep = It is still early. Sleep until tomorrow morning?
ask-sleep-unpicked = The season ends tonight, and ripe crops will wither in the field. Sleep anyway?
ask-sow-late = Too late: its season ends before it is ripe. Sow it anyway?
notice-morning = Good morning!
notice-sow-it = This plot is dug. Take seeds in hand to sow it.
notice-unripe = Not ripe yet. Press again to uproot it.
    .careful = Not ripe yet. To uproot it, hold { $run } and press twice.
notice-withered = { $crop }: its season is over, and it has withered.
notice-last-day = The season ends tonight. Pick what is ripe!
notice-bed-too-far = Stand beside the bed to sleep.
notice-locked = It's locked.
notice-in-bag = { $item }: in your bag. Move it to the bottom row to use it.

## Key hints. A key with no message here goes by its own name.

do-back = Back
do-bag = Bag
do-build = Build
do-change = Change
do-choose = Choose
do-chop = Chop
do-close = Close
do-deal = Confirm
do-eat = Eat
do-examine = Look
do-go_in = Go in
do-go_on = Go on
do-half = Half, or one
do-hoe = Hoe, harvest
do-lift = Lift, place, drag
do-map = Map
do-menu = Menu
do-most = Max
do-all = All
do-move = Move
do-open_chest = Open
do-page = Page
do-pick_up = Pick up
do-pin = Pin
do-hide_tip = Hide
do-show_tip = Show
do-quantity = How many
do-quick_move = Move across
do-sort = Sort
do-store_matching = Store matching
do-run = Run
do-sell_stack = Sell the stack
do-sleep = Sleep
do-sow = Sow
do-swing = Swing
do-talk = Talk
do-tasks = Tasks
do-to_buying = Buy
do-to_selling = Sell
do-to_tools = Sell tools
do-trade = Trade
do-unpin = Unpin
do-walk = Walk
do-water = Water
key-down = ↓
key-escape = Esc
key-grave = ~
key-left = ←
key-lshift = Shift
key-mouse_back = Mouse 4
key-mouse_forward = Mouse 5
key-mouse_left = Left click
key-mouse_middle = Middle click
key-mouse_right = Right click
key-pad_down = Pad ↓
key-pad_lb = LB
key-pad_left = Pad ←
key-pad_look_down = R-stick ↓
key-pad_look_left = R-stick ←
key-pad_look_right = R-stick →
key-pad_look_up = R-stick ↑
key-pad_lt = LT
key-pad_rb = RB
key-pad_right = Pad →
key-pad_rt = RT
key-pad_stick = L stick
key-pad_stick_down = L-stick ↓
key-pad_stick_left = L-stick ←
key-pad_stick_right = L-stick →
key-pad_stick_up = L-stick ↑
key-pad_up = Pad ↑
key-pagedown = PgDn
key-pageup = PgUp
key-right = →
key-rshift = Shift
key-space = Space
key-up = ↑
key-wheel_down = Wheel ↓
key-wheel_up = Wheel ↑

## Refusals, by reason. An attribute words it for one command.

refused-debug_only = That needs debug mode.
refused-in_dialogue = Finish talking first.
refused-in_encounter = Not in the middle of a fight.
refused-wrong_activity = You can't do that right now.
notice-needs-tool = That takes a better tool: { $tool }.
refused-no_tool = You need another tool for that.
refused-no_item = You don't have enough of that.
refused-exhausted = Too tired. Eat something, or sleep.
refused-out_of_reach = Too far away.
    .buy = The shop isn't serving now.
    .sell = The shop isn't serving now.
refused-bad_target = That won't work here.
    .fill = That doesn't go in there.
    .fertilise = Fertiliser needs a plot that isn't ripe.
    .mine = There's no rock there.
    .relocate = It won't fit there.
    .hoe = Nothing to hoe or harvest there.
    .water = Only hoed soil takes water.
    .sow = Seeds need an empty plot.
    .chop = Nothing there that can be chopped.
    .build = There's no room for it there.
    .eat = You can't eat that.
    .pick_up = Nothing to pick up, and no bed nearby.
refused-not_hungry = You aren't hungry.
refused-no_money = Not enough gold.
refused-bag_full = Your bag is full.
    .quick_move = There's no room for it.
refused-would_trap = That would block the way.

## Panels

bag-title = Bag
tip-restores = Restores { $energy } energy
tip-out-of-season = It won't grow in { $season }.
tip-holds = Holds { $stacks ->
        [one] 1 stack
       *[other] { $stacks } stacks
    }
tip-crop-worth = Its harvest sells for { $gold } gold
tip-crop-worth-each = Each picking sells for { $gold } gold
tip-quality = Quality { $quality }
tip-worth = Sells for { $gold } gold
shop-buy = Buy
shop-sell = Sell
shop-tools = Sell tools
shop-all = All
shop-max = Max
shop-buy-count = Buy { $count }
shop-sell-count = Sell { $count }
shop-carried = You have { $count }
shop-wanted = For “{ $task }”
shop-purse = Your gold
shop-choose = Choose something.
shop-empty = Nothing to trade.
pause-title = Paused
pause-resume = Resume
control-walk = Walk
control-run = Run
control-use = Use the held item
control-eat = Eat the held food
control-interact = Talk, open
control-pick_up = Pick up, sleep
control-drop = Drop
control-relocate = Move a built thing
control-bag = Bag
