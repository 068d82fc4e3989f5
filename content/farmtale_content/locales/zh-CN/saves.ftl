saves-mornings = 往日清晨
saves-bin = 已删除的存档
saves-restore = 恢复
saves-not-restored = 无法恢复这个存档。
saves-delete-ask = 要删除“{ $save }”吗？之后可以在“已删除的存档”中找回。
saves-unreadable = 无法读取。
saves-too-new = 来自更新的版本。

saves-fit-title = 规则有变动
saves-fit-ask = 这个存档是按另一套规则进行的。继续游戏会改变历法，或者可能移动、移除你的一些东西。现在的存档会保留在“往日清晨”中。
saves-fit = 继续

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
