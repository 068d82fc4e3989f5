level-post_road = 旧驿道

look-road-signpost = 往西是银雾镇，往东是村子。底下有行铅笔字：“比看着远。”
look-road-first-milestone = 离家一里。我还从没扛着锄头走过这么远。
look-road-last-milestone = 数字让青苔吃掉了。就当它写的是“快到了”吧。
look-road-shrine = 保佑旅人的小神仙，围着别人织的红围巾。他自己倒是哪儿也没去过。
look-road-ruin = 从前的驿站。如今只有燕子还往这儿送东西。
look-road-parapet = 我丢下一根小树枝，赶紧跑到桥那边。还是它赢了。
look-road-campfire = 有人给后来的人留了一堆火。后来的人就是我！
look-road-rabbit = 我们说好了，就当我没看见它。
