level-shore = 长滩
look-farm-shore-sign = “前方海滩。”底下还有一行小字：“时有时无。”
look-shore-post = 海水漫过石头就等一等。它还从没赖着不走过。
look-shore-wreck = 这船叫“准时号”。如今一天露两回面，倒也没砸了招牌。
look-shore-hut = 船底漏水，就翻过来当屋子。现在改成屋顶漏了。
look-shore-seal = 我们对望了好一会儿。我俩当中，有一个还得干活。
look-shore-castle = 刚好堆在潮水够不着的地方。看来有人翻过历书。

level-cave_mouth = 海蚀洞口
look-cave-ferns = 洞顶就漏这么一点光，它们全找着了。我进个村还得看地图。
look-cave-marks = 一堆帽贝壳，很有年头了。谁的一顿午饭，就这么成了古迹。

level-cave_gallery = 滴水长廊
look-cave-column = 一滴一滴，硬是把洞顶和地面接上了。我还嫌南瓜长得慢。
look-cave-sill = 只有初一、十五前后退大潮，这道石槛才露出来。里头的石头多半硬得很，得带铜镐。
better-copper_pickaxe = 这把镐敲不动。去铁匠铺打一把铜镐吧。

level-cave_deep = 微光深处
look-cave-crystal = 搬又搬不动，敲又舍不得。我就站着看一会儿吧。
look-cave-mooring = 一个铁环，一只杯子，绳结和渡船上的一模一样。杯子还涮过了。

tide-way-causeway = 石堤
tide-way-cave_sill = 深洞石槛

hint-wait_for_dark = 看看岛上的夜色：长椅上坐坐，天就黑了
do-bench = 坐下
do-look_farm_bench = 坐下
notice-rested = 歇了口气，体力 +{ $energy }。再坐一下可以打发时间。
