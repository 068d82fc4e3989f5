level-farm = 海鸥岛
look-farm-apples = 雾宁唯一没照料过的就是它，唯一长得好的也是它。
look-farm-lighthouse = 这里没人住，灯却夜夜都亮。海鸥们守口如瓶。
look-farm-scarecrow = 这不是雾宁的旧衬衫吗？海鸥好像只把它当成歇脚的地方。
look-farm-barrow = 停得太久，车斗里长得比田里还好。
look-farm-bench = 长椅都坐得发亮了。那把锄头倒还跟新的一样。
look-farm-nest = 两颗蛋。头顶上的叫声忽然停了……我还是走吧。
look-farm-bottle = “救命，胡萝卜该种多深？——雾宁”看来没漂出多远。
