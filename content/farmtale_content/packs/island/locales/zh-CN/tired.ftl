exhausted-2 = 得吃点东西。要不就去赶赶海、串串门，那可算不上干活。
refused-exhausted = 太累了。吃点东西，或者去赶海、串门吧。

hint-tired_cook = 没力气了？用炉灶做个菜吃
goal-tired_cook = 先填饱肚子
    .description = 做菜不费体力，做熟了还比生吃顶饿。
hint-tired_flats = 没力气了？潮水退了，去西边滩上赶海
goal-tired_flats = 滩上走走
    .description = 捡东西不费体力，每退一次潮都有新收获。
hint-tired_forest = 没力气了？进森林不费体力。17:00 到 21:00 去公会问问
goal-tired_forest = 晚上出趟门
    .description = 公会在银雾镇。带上一两个菜，进了森林能疗伤。
hint-tired_visit = 没力气了？带份礼物去串门，顺便看看渔村的告示板
goal-tired_visit = 串串门
    .description = 聊天送礼不费体力，处熟了，人人都有故事。告示板上的订单也比店里给得多。
