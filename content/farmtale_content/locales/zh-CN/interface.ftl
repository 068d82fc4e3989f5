## The HUD

hud-date = { $season } · { $month }月{ $day }日
season-spring = 春
season-summer = 夏
season-fall = 秋
season-winter = 冬
notice-morning = 早上好！
notice-locked = 门锁着。

## Key hints. A key with no message here goes by its own name.

key-mouse_left = 左键
key-mouse_right = 右键
key-lshift = Shift
do-bag = 背包
do-build = 放置
do-chop = 砍伐
do-eat = 吃
do-examine = 查看
do-hoe = 锄地、收获
do-open_chest = 打开
do-pick_up = 拾取
do-sleep = 睡觉
do-sow = 播种
do-swing = 挥剑
do-talk = 交谈
do-water = 浇水

## Refusals, by reason. An attribute words it for one command.

refused-debug_only = 只有调试模式才能这样做。
refused-in_dialogue = 先把话说完吧。
refused-no_tool = 得换一件工具。
refused-no_item = 身上的不够。
refused-exhausted = 太累了，吃点东西或睡一觉吧。
refused-out_of_reach = 太远了，够不着。
    .buy = 商店现在不营业。
    .sell = 商店现在不营业。
refused-bad_target = 在这里行不通。
    .hoe = 那里不能锄，也没有可收的。
    .water = 只能给锄过的地浇水。
    .sow = 种子要播在空着的田里。
    .chop = 那里没有能砍的东西。
    .build = 那里放不下。
    .eat = 这个不能吃。
    .pick_up = 附近没有可捡的东西，也没有床。
refused-not_hungry = 现在还不饿。
refused-no_money = 金币不够。
refused-bag_full = 背包满了。
    .quick_move = 没有空位了。
refused-would_trap = 那样会把路堵死。

## Panels

bag-title = 背包
bag-help = 左键：拿起、放下 · 右键：拿一半、放一个 · 拖动：平分 · Shift+左键：快速移动
tip-restores = 恢复 { $energy } 点体力
tip-worth = 可卖 { $gold } 金币
shop-buy = 购买
shop-sell = 出售
shop-buy-count = 买 { $count } 个
shop-sell-count = 卖 { $count } 个
shop-carried = 持有 { $count } 个
shop-purse = 你的金币
shop-choose = 挑一样东西吧。
shop-empty = 没有可交易的东西。
pause-title = 暂停
pause-resume = 继续
pause-quit = 退出（不保存）
control-walk = 行走
control-run = 奔跑
control-use = 使用手中的物品
control-eat = 吃手中的食物
control-interact = 交谈、打开
control-pick_up = 拾取、睡觉
control-drop = 丢下
control-bag = 背包
