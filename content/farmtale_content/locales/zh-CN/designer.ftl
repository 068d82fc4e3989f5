## 观看记录

watch-line = 第 { $line } / { $last } 行
watch-start = 开头
watch-take = 接手游玩
watch-title = 观看记录
watch-hide = 隐藏
watch-board = 整张地图
watch-not-opened = 这份记录无法观看。
watch-unsaved = 在菜单里选择“保存”之前，进度不会保存。
watch-fault = 记录中有一条命令会使游戏崩溃，因此提前结束。
watch-keys = { $pause } 暂停  ·  { $back }/{ $step } 单步  ·  { $slower }/{ $faster } 速度  ·  { $rewind }/{ $wind } 跳转
watch-more-keys = { $take } 接手  ·  { $hide } 隐藏此栏
watch-forest-keys = { $board } 显示整张地图

## 使用 --debug 时

console-welcome = 输入命令，例如“give wood 5”。Tab 补全，↑ 调出历史，:help 列出命令，Esc 关闭。F1 查看状态与剧情链。
viewer-state = 状态
viewer-chains = 剧情链
viewer-keys = F1 切换  ·  滚轮翻动
studio-recording = 正在记录到 { $log }
studio-saving = 保存为 { $slot } 号存档
studio-reloaded = 已重新载入 { $files }
studio-restored = 内容包已恢复原样。
studio-broken = 内容包未能重新载入，游戏继续使用原来的内容包。
studio-not-kept = 内容包已重新载入，但游戏不再存档或记录。选择“保存”可存入新的存档。
