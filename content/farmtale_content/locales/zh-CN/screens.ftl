## The title

title-continue = 继续游戏
title-new = 新游戏
title-load = 读取存档
title-about = 关于
title-quit = 退出
about-text = Farmtale { $version }。接手海鸥岛上荒废的农场：开荒、种地、买卖，把小木屋布置成自己的家。游戏会随时自动保存。文字使用 Noto Sans SC 字体（OFL 许可）。
about-folder = 存档和设置保存在 { $folder }
new-pack = 规则
new-skip = 跳过序章
new-begin = 开始
new-from-house = 从下雨的傍晚开始。初次游玩建议不跳过。
new-from-farm = 直接从农场开始，序章的礼物已在背包里。
pack-classic = 经典
    .description = 只要土壤湿润，任何作物在任何季节都能生长。按自己的节奏种田吧。
pack-seasons = 四季
    .description = 还是那座小岛，但农事要看时节。按照四季来安排田地吧。

## Menus

menu-ok = 确定
menu-cancel = 取消
menu-later = 以后再说
menu-back = 返回
menu-close = 关闭
menu-on = 开
menu-off = 关
menu-page = 页码
pause-save = 保存
pause-report = 问题报告
pause-reported = 这份记录保存了你本次打开游戏以来的操作。请附上几句问题描述，一起发给向你提供游戏的人。如果问题出现得更早，请在“读取存档”中导出存档，一并发去。
pause-not-reported = 记录没能写入。
pause-to-title = 回到标题
pause-leave = 仍然离开
pause-unsaved = 这局游戏还没有保存。现在离开会丢失进度。

## Saves

saves-date = 第 { $year } 年 · { $day } · { $time }
saves-played = { $pack } · { $hours ->
        [0] { $minutes } 分钟
       *[other] { $hours } 小时 { $minutes } 分
    }
saves-damaged = 已损坏，读取时会尝试恢复。
saves-delete = 删除
saves-not-deleted = 无法删除这个存档。
notice-saved = 已保存。
notice-not-recording = 录制已停止：磁盘是否已满？
notice-not-saving = 无法保存：磁盘是否已满或只读？
notice-saving-again = 已恢复保存。
trouble-title = 出了点问题
trouble-no-saves = 无法列出存档。
trouble-not-begun = 无法开始游戏。
trouble-not-loaded = 无法打开这个存档。存档文件没有被改动。
trouble-too-new = 这个存档来自更新的版本，请先更新游戏。
trouble-in-use = 这个存档正在另一个窗口中使用，请先关闭那个窗口。
trouble-needs-pack = 这个存档需要“{ $pack }”。请把缺少的内容包放进模组文件夹，或用 --pack 指定。存档没有改动。
trouble-settings-damaged = 设置文件已损坏，无法读取的项目已恢复默认。
trouble-settings-not-kept = 无法保存设置，改动只在退出前有效。
crash-log = Farmtale 遇到错误，只能退出。这份记录可以重现问题：{ $log }
crash-not-saved = 最近的进度未能保存：{ $cause }

## Settings

settings-title = 设置
settings-reset = 恢复默认
settings-reset-ask = 要把所有设置和按键恢复默认吗？语言不变。
setting-language = 语言 · Language
setting-music = 音乐
setting-ambience = 环境音
setting-effects = 音效
setting-voice = 语音
setting-text_speed = 文字速度
setting-text_size = 文字大小
setting-zoom = 画面缩放
setting-fullscreen = 全屏
setting-instant = 立即显示
setting-auto_advance = 对话自动播放
setting-camera_shake = 镜头震动
setting-way_arrows = 目标指引箭头
setting-auto_pick_up = 自动拾取
setting-easy_fishing = 轻松钓鱼
language-en = English
language-zh-CN = 简体中文
controls-title = 按键
controls-keys = 键盘和鼠标
controls-pad = 手柄
controls-help = 选择一个操作，即可更换它的按键。
controls-listening = 请按下新的按键。按 Esc 或稍等即可取消。
controls-swapped = 这个按键原属“{ $action }”，该操作现改为：{ $keys }
controls-needed = 另一个操作离不开这个按键。
control-up = 上
control-down = 下
control-left = 左
control-right = 右
control-accept = 确认
control-tasks = 任务
control-map = 地图
control-pause = 暂停、关闭
control-cancel = 关闭
control-history = 对话：回顾
control-line_back = 对话：上一句
control-line_forward = 对话：下一句
control-auto = 对话：自动
control-skip = 对话：跳过
control-console = 调试控制台
control-previous = 上一格
control-next = 下一格
control-slot = 第 { $number } 格

## Tasks, rewards and the map

tasks-title = 任务
tasks-none = 还没有任务。和遇到的人聊聊吧。
tasks-new = 新
tasks-pinned = 追踪中
tasks-hidden = 已隐藏
tasks-open = 进行中
tasks-done = 可交付
tasks-finished = 已完成
notice-task-open = 任务：{ $task }
notice-task-done = 可以交付：{ $task }
notice-task-finished = 已完成：{ $task }
notice-region = 地图上新增：{ $region }
reward-title = 奖励
reward-gift = 获得
reward-handed = 交付
reward-earned = 获得
reward-none = 任务完成
reward-spilt = 背包已满，放不下的掉在了地上。
reward-gold = 金币
map-title = 地图
