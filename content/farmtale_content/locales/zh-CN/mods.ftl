## The Mods screen

title-mods = 模组
mods-folder = 模组文件夹：{ $folder }
mods-none = 还没有模组
mods-how = 把模组的 zip 文件或文件夹放进下方所示的文件夹，再选“重新查找”。不必解压。
mods-again = 重新查找
mods-by = 作者：{ $author }
mods-for = 适用于{ $game }
mods-for-any = 适用于任何游戏
mods-broken = 有错误
mods-is-broken = 无法使用
mods-is-game = 完整的游戏
    .help = 请在“新游戏”中选择。
mods-is-on = 已开启
    .help = 新游戏会使用它。已有的农场会先询问，再作更改。
mods-is-off = 已关闭
    .help = 开启后即可使用。
mods-overlaps = 已开启，有 { $count } 处重叠
mods-wins = { $path } 以它为准，而不是“{ $other }”。
mods-loses = “{ $other }”排在后面，所以 { $path } 以后者为准。
mods-list-damaged = 模组的开关记录已损坏。读不出来的模组都已关闭。
mods-list-not-kept = 这项更改没能保存。
do-mod-on = 开启
do-mod-off = 关闭
do-mod-earlier = 上移
do-mod-later = 下移（重叠时优先）

## Beginning a game, and going on with one

new-mods = 模组：{ $names }
new-mods-unfit = 不适用于此游戏：{ $names }
new-mods-broken = 有错误，不会加载：{ $names }
mods-left-out-title = 未加载的模组
mods-left-out = { $names } 无法使用，这座农场没有加载它。
saves-mods-title = 模组有变动
saves-mods-keep = 保持原样
saves-mods-move = 改用现在的模组
mods-ask = 这座农场使用的模组与现在开启的不同。
mods-added = 将加入：{ $names }
mods-taken = 将移除：{ $names }
mods-reordered = 只有顺序不同。
mods-unfit = 这座农场无法改用现在开启的模组。农场里可能有来自已关闭模组的东西。
saves-missing-title = 缺少模组
saves-missing-move = 不用它继续
mods-missing = 这座农场使用了“{ $pack }”，但模组文件夹里没有它。可以把它放回去，也可以不用它继续。
