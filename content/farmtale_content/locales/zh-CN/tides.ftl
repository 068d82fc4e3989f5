do-forage = 采集

hud-tide-open = { $way }可走到 { $time }
hud-tide-shut = { $way } { $time } 露出
hud-tide-days = { $way } { $days } 天后露出
hud-tide-closing = { $way } { $minutes } 分钟后淹没
hud-tide-coming = 潮水 { $minutes } 分钟后到

notice-washed-back-1 = 大海把你送了回来。什么也没丢，就是袜子湿了。
notice-washed-back-2 = 潮水来收地盘了，态度倒挺客气。
notice-washed-back-3 = 连人带口袋，轻轻放回岸边。过些时候它还会退的。
notice-washed-back-4 = 白搭了一趟顺风浪。渡船的生意要不好做了。

almanac-low =
    .lowest = { $time } 低潮 · 大潮
    .low = { $time } 低潮 · 中潮
    .slight = { $time } 低潮 · 小潮
almanac-way-open = { $way }可通行
almanac-new-moon = 新月
almanac-full-moon = 满月
almanac-spring-tides = 潮水退得最远
almanac-moon-key = 新月和满月时，潮水退得最远
