## Pages and their keys

crafting-title = 制作
books-title = 农书
almanac-title = 历书
herd-title = 动物
control-crafting = 制作
control-books = 农书
control-almanac = 历书
control-herd = 动物
list-comma = 、
list-more = { $list }，另有 { $more } 项
span-minutes = { $minutes } 分钟
span-hours = { $hours } 小时
span-days = { $days } 天
span-days-hours = { $days } 天 { $hours } 小时
pack-island = 海岛
    .description = 完整的游戏：四季轮转，有作坊、牲口、灶台，还有十一本农书。

## Crafting and cooking

do-open_recipes = 做菜
do-to_by_hand = 手作
do-to_cooking = 烹饪
do-to_machines = 加工
do-to_orders = 订做
do-craft = 制作
do-cook = 下锅
do-order = 订做
craft-title = 制作
    .by_hand = 制作
    .cooking = 烹饪
    .machines = 加工一览
craft-not-learnt = 还没学会
craft-worth-varies = 售价随原料而定
craft-taught = 读完{ $book }第 { $chapter } 章就会了。
craft-reading = 你读到第 { $page } 页，这一章到第 { $last } 页。
craft-after = 先得有{ $name }。
craft-after-finding = 拿到{ $name }，自然就会了。
craft-only-in = 只能在{ $place }里做。
craft-only-during = 只在{ $season }天能做。
craft-not-during = { $season }天做不了。
craft-unknown = 这个还得再学学。
craft-once = 只做一次
craft-alike = { $name }（同种 { $count } 个）
craft-near = { $tiles } 格之内要有{ $what }
craft-how-to-fill = 拿着原料，对{ $machine }使用。
craft-by-itself = { $machine }自己会做，等着收就行。
craft-made = 做好了！
craft-owned = 已经做好了
craft-upgraded = 农具升级
craft-built = 订做好了
craft-needs-place = 要到{ $place }旁
craft-why = 现在不行
    .no_item = 材料不够
    .no_money = 金币不够
    .already_owned = 已经有了
    .nothing_near = 这里不行
    .shop_shut = 店已打烊

## Books

do-book = 换书
do-chapter = 章节
do-take_perk = 就选它
books-page = 第 { $page } / { $pages } 页
books-preface = 怎么读
books-chapter = 第 { $number } 章
books-practise = 练习：{ $list }
books-new-recipes = 新配方
books-taught-by = 干着活，读完了{ $book }第 { $chapter } 章。
books-teaches = 可学会：{ $list }
books-pages-left = 还差 { $pages } 页
books-margin-note = 页边批注
books-perk = 心得：{ $perk }
books-perk-title = 选一条心得
books-perk-ask = 就选“{ $perk }”吗？一本书只能选一条，选了不能改。
books-chosen = 你已选了“{ $perk }”。
books-finish-first = 读完全书，可以选一条心得。
practice-plot_made = 锄地
practice-crop_sown = 播种
practice-plot_fertilised = 施肥
practice-plot_watered = 浇水
practice-sprinkled = 用喷头
practice-crop_harvested = 收获
practice-items_gained = 捡拾
practice-fruit_picked = 摘果子
practice-machine_emptied = 收取成品
practice-animal_petted = 抚摸
practice-animal_gave = 收畜产
practice-crafted = 动手做
practice-tree_fell = 伐木
practice-tree_removed = 敲石头
practice-shipped = 出货

## The almanac

do-day = 选日子
do-month = 下一季
do-more = 更多
almanac-month = 第 { $year } 年 · { $season }
almanac-day = { $season } { $day } 日
almanac-today = 今天：{ $weather }
almanac-tomorrow = 明天：{ $weather }
almanac-sky = 天气
    .sun = 晴
    .rain = 雨
    .snow = 雪
almanac-in-days = { $days ->
        [0] 今天
        [1] 明天
        [2] 后天
       *[other] { $days } 天后
    }
almanac-nothing = 往后没什么可等的。种点什么就有了。
almanac-later = 这天没什么事。往后：
almanac-if-watered = 庄稼按天天浇水算。
almanac-ripe = { $name } ×{ $count }：成熟
almanac-withers = { $name } ×{ $count }：过季枯萎
almanac-fruit = { $name }树 ×{ $count }：挂果
almanac-ready = { $name } ×{ $count }：做好了
almanac-machines-ready = { $count } 处成品等着收
almanac-ready-by = { $name } ×{ $count }：{ $time } 做好
almanac-day-off = { $shop }：歇业

## The herd

do-rename = 改名
do-rehome = 送走
chest-takes = 放{ $item }
herd-none = 买只动物，带到它的住处放出来吧。
herd-room = { $home }：{ $left ->
        [0] 住满了
       *[other] 还能住 { $left } 只
    }
herd-unbuilt = { $home }：还没盖
herd-fed = 吃饱了
herd-unfed = 还饿着
herd-feeding = 往食槽里放{ $feed }，夜里它自己会吃。饿着的话，产出减半。
herd-petted = 摸过了
herd-unpetted = 还没摸
herd-ready = 可收{ $item }
herd-rehome-ask = 把{ $name }装回篮子里待售？名字和攒下的感情就都没了。
herd-type-a-name = 输入名字后按回车，也可以用箭头挑一个。
herd-pick-a-name = 左右挑一个名字。
herd-earlier-name = ←
herd-later-name = →

## The day's takings

takings-title = 昨日小账
takings-sold = 卖出
takings-new = 新鲜事
takings-chapter = 读完“{ $title }”
takings-recipes = 配方：{ $list }
takings-other = 订单和赠礼
takings-more = 另有 { $count } 样
takings-received = 进账
takings-spent = 花销
takings-net = 结余
takings-crate = 明早可得 { $gold } 金币

## Shops

shop-orders = 订做
shop-shut-on = { $days }歇业
map-open = 营业
map-shut = 打烊

## Tooltips

goods-made = { $source }{ $item }
quality-1 = 银星品质
quality-2 = 金星品质
tip-wanted = 用得上：{ $list }
tip-makes = 可做：{ $list }
tip-from = 来源：{ $list }
tip-task = “{ $task }”
tip-feed = 喂动物
tip-brush = 杂草
tip-helps = 下次睡醒前：{ $list }
tip-all-year = 四季
tip-grows = { $seasons } · { $days } 天成熟
tip-regrows = { $seasons } · { $days } 天成熟，之后每 { $again } 天一茬
tip-too-late = 来不及了：没熟就过季。
tip-trellis = 要搭架，人走不过去。
tip-sapling = { $days } 天长成，挂果季节：{ $seasons }
tip-area = 一次 { $across } × { $rows } 格，耗 { $energy } 点体力
tip-waters = 每晚浇 { $side } × { $side } 格
tip-improves = { $tiles } 格内的庄稼，好品质几率 +{ $percent }%
tip-feeds-quality = 这块地的好品质几率 +{ $percent }%
tip-feeds-speed = 这块地早熟 { $percent }%
tip-lives-in = 住在{ $home }

## Modifiers. $way is "up" or "down", and $amount is such as "2" or "30%".

work-hoe = 锄地
work-water = 浇水
work-sow = 播种
work-fertilise = 施肥
work-chop = 砍伐
work-mine = 开采
work-build = 建造
work-pick = 采摘
work-pet = 抚摸
work-sit = 歇坐
work-eat = 进食
work-swing = 挥砍
stat-for = { $line }（{ $what }）
stat-energy = { $way ->
        [down] { $work }少耗 { $amount } 体力
       *[up] { $work }多耗 { $amount } 体力
    }
stat-busy_ticks = { $way ->
        [down] { $work }用时少 { $amount }
       *[up] { $work }用时多 { $amount }
    }
stat-reach = { $way ->
        [down] { $work }的距离近 { $amount } 格
       *[up] { $work }的距离远 { $amount } 格
    }
stat-side = { $way ->
        [down] { $work }时左右各少 { $amount } 格
       *[up] { $work }时左右各多 { $amount } 格
    }
stat-depth = { $way ->
        [down] { $work }时往前少 { $amount } 排
       *[up] { $work }时往前多 { $amount } 排
    }
stat-blows = { $way ->
        [down] { $work }时每下少算 { $amount } 下
       *[up] { $work }时每下多算 { $amount } 下
    }
stat-energy_max = { $way ->
        [down] 体力上限减 { $amount }
       *[up] 体力上限加 { $amount }
    }
stat-bag_slots = { $way ->
        [down] 背包少 { $amount } 格
       *[up] 背包多 { $amount } 格
    }
stat-walk_ticks_per_tile = { $way ->
        [down] 走得更快
       *[up] 走得更慢
    }
stat-quality_percent = { $way ->
        [down] 好品质几率 −{ $amount }
       *[up] 好品质几率 +{ $amount }
    }
stat-extra_percent = { $way ->
        [down] 多得一个的几率 −{ $amount }
       *[up] 多得一个的几率 +{ $amount }
    }
stat-food_percent = { $way ->
        [down] 食物少恢复 { $amount }
       *[up] 食物多恢复 { $amount }
    }
stat-sales_percent = { $way ->
        [down] 卖价低 { $amount }
       *[up] 卖价高 { $amount }
    }
stat-price_percent = { $way ->
        [down] 买价低 { $amount }
       *[up] 买价高 { $amount }
    }
stat-machine_minutes_percent = { $way ->
        [down] 加工用时少 { $amount }
       *[up] 加工用时多 { $amount }
    }
