dialogue-history = 回顾
dialogue-line_back = 上一句
dialogue-line_forward = 下一句
dialogue-auto = 自动
dialogue-skip = 跳过
dialogue-chosen = 选择
dialogue-more-choices = 第 { $first }–{ $last } 项，共 { $count } 项 · 滚动查看更多
dialogue-hurt = 你伤得很重：生命 { $health } / { $most }。睡一觉就能恢复。
