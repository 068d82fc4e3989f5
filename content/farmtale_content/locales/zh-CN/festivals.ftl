refused-no_festival = 这会儿没开场。
refused-nothing_to_show = 带点自己种的来，评完还是你的。
refused-not_a_choice = 还没轮到你。
