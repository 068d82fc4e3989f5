saves-mornings = 往日清晨
saves-bin = 已删除的存档
saves-empty = 永久清空
saves-empty-ask = 要永久清除 { $count } 个已删除的存档吗？之后无法找回。
saves-restore = 恢复
saves-not-restored = 无法恢复这个存档。
saves-delete-ask = 要删除“{ $save }”吗？之后可以在“已删除的存档”中找回。
saves-copy = { $title }（副本）
saves-unreadable = 无法读取。
saves-too-new = 来自更新的版本。

saves-export = 导出
saves-exported = 存档已另存为一个文件。在别处的 Farmtale 中导入它，就能接着玩。
saves-not-exported = 无法导出这个存档。
saves-import = 导入
saves-import-how = 把存档文件拖到这个窗口上。
saves-imported = 这个文件已成为“读取存档”中的 { $number } 号存档。
saves-no-room = 没有足够的空间存放这个存档，所以没有导入。
saves-not-imported = 这个文件无法作为存档打开。
saves-play = 开始玩

saves-fit-title = 规则有变动
saves-fit-kept = 现在的存档会保留在“往日清晨”中。
saves-fit = 继续

saves-pack-title = 内容包不同
saves-pack-ask = 这个存档使用的是“{ $old }”。要改用“{ $new }”吗？
saves-pack-unfit = 这个存档使用的是“{ $old }”，无法改用“{ $new }”。
saves-with-mods = { $pack } + { $count } 个模组
saves-pack-keep = 沿用原内容包
saves-pack-move = 改用

recovery-calendar_changed = 历法不同，日期可能会变。
recovery-tail_under_new_rules = 上次游戏没有正常退出，最后一小段将按现在的规则重演。
recovery-player_moved = 地图有变动，你将被移到空地上。
recovery-things_moved = 放不下的东西（{ $places }）将留在附近的地上：{ $things }。
recovery-tiles_lost = 地图有变动，{ $count } 格开垦或种植过的土地将会消失。
recovery-work_lost = 有些东西的用法变了，里面正在进行的事将会作废。
recovery-activity_ended = 这次探险将被取消，找到的东西会留在你脚边。
recovery-values_lapsed = 上次游戏使用了 { $literal }。
recovery-values_dropped = 这项设定已不再适用，将被去掉：{ $literal }

recovery-title = 存档提示
recovery-snapshot_damaged = 存档有一部分损坏，已用其余部分恢复。损坏的文件仍然保留。
recovery-journal_damaged = 最后一小段游戏记录无法读取，可能已经丢失。
recovery-script_changed = 一段剧情有变动，将从稳妥的位置继续。
recovery-script_began = 一段新的剧情已经开始。

saves-split-title = 一个存档里有两份进度
saves-split = 有个存档在两处分别玩过，也许是在两台电脑上。两份进度都已保留，另一份是存档列表中的 { $numbers } 号。

mornings-title = { $number } 号存档的往日清晨
mornings-reading = 正在读取游戏记录…
mornings-none = 这个存档还没有可以显示的清晨。
mornings-leap = 快翻
mornings-leap-size = { $pages } 页
mornings-opens-new = 将作为新存档打开，原存档保持不变。
mornings-began = 起点
mornings-morning = 清晨
mornings-saved = 保存时
mornings-before_change = 规则变动之前
mornings-replayed = 已按现在的规则重演
