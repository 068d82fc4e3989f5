refused-no_festival = 这会儿没开场。
refused-nothing_to_show = 带点自己种的来，评完还是你的。
refused-not_a_choice = 还没轮到你。

activity-contest = 过节
do-join = 参加
do-pull = 按住上升
do-left = 左
do-right = 右
do-withdraw = 不玩了

festival-entry = { $name }，{ $opens } 起，带上{ $dish }
contest-score = { $percent } 分
contest-best = 今年最好成绩：{ $percent } 分
contest-next-prize = 满 { $percent } 分还有奖，随时可以再来。
contest-all-prizes = 今年的奖全归你了。
contest-watch = 看好了……
contest-your-turn = 该你了
contest-gust = 起风了！
contest-lull = 风小了……
mark-stroke-0 = 扑通
mark-stroke-1 = 不错
mark-stroke-2 = 嘿哟！
mark-dumpling-0 = 这个算片儿汤。
mark-dumpling-1 = 挺有个性。
mark-dumpling-2 = 活像个元宝！
mark-exhibit-fits = 正对题！
mark-exhibit-other = 不太对题，勇气可嘉。
