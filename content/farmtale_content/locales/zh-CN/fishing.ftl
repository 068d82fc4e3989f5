activity-fishing = 钓鱼
do-cast = 抛竿
do-strike = 漂一沉就提竿
do-reel = 按住收线，松开放线
do-haul = 收笼

refused-not_water = 得往水里抛。
refused-nothing_bites = 这会儿这里没有鱼。
refused-pot_under_water = 等潮退了再来收。
refused-pot_empty = 还空着，得等涨过一回潮。
notice-pot-site = 蟹笼要趁落潮，放在露出来的滩上。
notice-missed-too_soon = 还没咬钩呢。
notice-missed-too_late = 提晚了，人家吃完走了。
notice-missed-snapped = 线断了。它闹的时候要松手。
notice-missed-slipped = 它等得不耐烦，脱钩走了。

catch-where = 地点：{ $list }
catch-when = 时节：{ $list }
catches-title = 渔获
control-catches = 渔获
catches-tally = 已捕到 { $caught } 种，共 { $all } 种
catches-first = 头一回捕到：{ $item }！
catches-unknown = 不知何物
catches-not-yet = 还没捕到。它倒是不着急。
catches-unheard-of = 连个传闻都还没有。接着钓吧。
catches-manner = { $manner }：{ $advice }
catches-biting = 这会儿正咬钩。
catches-dot = 还没捕到过，这会儿正咬钩
catches-best = 最佳：{ $quality }

work-cast = 抛竿
work-haul = 收笼
stat-bite_wait_percent = { $way ->
        [down] 等鱼咬钩的时间减少 { $amount }
       *[up] 等鱼咬钩的时间增加 { $amount }
    }
stat-reel_percent = { $way ->
        [down] 收线慢 { $amount }
       *[up] 收线快 { $amount }
    }
stat-strain_percent = { $way ->
        [down] 鱼线受力减少 { $amount }
       *[up] 鱼线受力增加 { $amount }
    }
