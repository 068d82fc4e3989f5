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
season-spring = Spring
season-summer = Summer
season-fall = Fall
season-winter = Winter
notice-morning = Good morning!
notice-locked = It's locked.

## Key hints. A key with no message here goes by its own name.

key-mouse_left = Left click
key-mouse_right = Right click
key-lshift = Shift
do-bag = Bag
do-build = Build
do-chop = Chop
do-eat = Eat
do-examine = Look
do-hoe = Hoe, harvest
do-open_chest = Open
do-pick_up = Pick up
do-sleep = Sleep
do-sow = Sow
do-swing = Swing
do-talk = Talk
do-water = Water

## Refusals, by reason. An attribute words it for one command.

refused-debug_only = That needs debug mode.
refused-in_dialogue = Finish talking first.
refused-no_tool = You need another tool for that.
refused-no_item = You don't have enough of that.
refused-exhausted = Too tired. Eat something, or sleep.
refused-out_of_reach = Too far away.
    .buy = The shop isn't serving now.
    .sell = The shop isn't serving now.
refused-bad_target = That won't work here.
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
bag-help = Click: lift, place · Right click: half, one · Drag: spread · Shift+click: move
tip-restores = Restores { $energy } energy
tip-worth = Sells for { $gold } gold
shop-buy = Buy
shop-sell = Sell
shop-buy-count = Buy { $count }
shop-sell-count = Sell { $count }
shop-carried = You have { $count }
shop-purse = Your gold
shop-choose = Choose something.
shop-empty = Nothing to trade.
pause-title = Paused
pause-resume = Resume
pause-quit = Quit (no save)
control-walk = Walk
control-run = Run
control-use = Use the held item
control-eat = Eat the held food
control-interact = Talk, open
control-pick_up = Pick up, sleep
control-drop = Drop
control-bag = Bag
