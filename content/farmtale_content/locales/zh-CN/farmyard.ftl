## What a button does

do-pet = 摸一摸
do-collect = 收取
do-release = 放养
do-harvest = 收获
do-pick = 采摘
do-mine = 开采
do-fertilise = 施肥
do-ship = 出货
do-store = 添满
do-hang = 挂上
do-sit = 坐下
do-put_on = 摆上
do-take_off = 拿下来
do-take_up = 挪动
do-relocate = 放在这里
do-leave_be = 不挪了
do-single = 按住：只做一格

## Labels

hud-date-year = 第{ $year }年 { $season } { $day }日
hud-dozing = { $minutes } 分钟后撑不住
hud-machine-idle = { $machine }：空着
hud-machine-wants = { $machine }：拿着{ $item }才能放进去
hud-tree-growing = { $fruit }树：还要 { $days } 天长成
hud-tree-laden = { $fruit } × { $count }
hud-tree-picked = { $fruit }树：摘光了
hud-tree-resting = { $fruit }树：{ $season }结果
hud-crate = 过夜可得 { $gold } 金币
hud-trough = { $thing }：{ $count ->
        [0] 空了
       *[other] 还剩 { $count } 份
    }
hud-shop-open = 营业中 { $opens }–{ $closes }
hud-shop-shut = 打烊了。营业时间 { $opens }–{ $closes }
hud-shop-rests = { $sign }，{ $days }休息

## Notices

notice-dozed = 本来只想眯一会儿。
notice-immovable = 这个挪不动。
notice-hangs = 这个得挂在空墙上。
notice-rested = 歇了歇脚，体力 +{ $energy }
notice-machine-needs = 得有{ $item } × { $count } 才行。
notice-made = 订做好了：{ $thing }
notice-made-to-place = { $thing }做好了，拿在手上挑个地方吧。
notice-lives-in = 得带进{ $home }再放出来。
notice-moved-in = { $name }住下了。
notice-hungry = { $home }里有谁昨晚饿了肚子。
notice-chapter-read = { $book }：读完了第 { $chapter } 章。
notice-book-read = { $book }读完了，去挑一样本事吧。

## Refusals

refused-no_fruit = 树上没有果子。
refused-chest_full = 再也装不下了。
refused-already_built = 已经盖了一座了。
refused-wrong_place = 这个不能建在这里。
refused-not-soil = 这块地锄不动，去开阔的田里试试。
refused-needs_soil = 这个得放在能锄的地上。
refused-door_blocked = 门前得留一块空地。
refused-shop_shut = 店已经打烊了。
refused-already_fertilised = 这块地施过肥了。
refused-already_owned = 你已经有了。
refused-nothing_near = 它要的东西不在附近。
refused-not_its_home = 它不住这儿。
refused-home_full = 再也住不下了。
refused-no_such_animal = 农场里没有这只动物。
refused-already_petted = 今天已经摸过了。
refused-not_finished = 先把书读完。
refused-already_chosen = 已经选过了。
