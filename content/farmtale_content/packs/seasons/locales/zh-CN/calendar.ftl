# 长线玩法中改写的文字。
hud-date = { $season } { $day }日
opening-card = 银雾镇。入春第一天，雨。
hint-harvest = 每天浇水，成熟后用锄头收获
item-carrot_seed = 胡萝卜种子
    .description = 冬、春季生长。浇水 3 天成熟。
item-cabbage_seed = 卷心菜种子
    .description = 冬、春季生长。浇水 6 天成熟。
item-cucumber_seed = 黄瓜种子
    .description = 春、夏季生长。浇水 5 天成熟，之后每 2 天再收一次。
item-tomato_seed = 番茄种子
    .description = 夏季生长。浇水 8 天成熟，之后每 3 天再收一次。
item-eggplant_seed = 茄子种子
    .description = 夏、秋季生长。浇水 9 天成熟。
item-wheat_seed = 小麦种子
    .description = 夏、秋、冬季生长。浇水 5 天成熟。
item-pumpkin_seed = 南瓜种子
    .description = 秋季生长。浇水 13 天成熟。
