speaker-margin = 雾宁的批注

hint-harvest = 每天浇水，成熟后用锄头收获
hint-sleep = 回小木屋睡一觉，庄稼夜里才长
hint-water_again = 给庄稼浇水：浇一天，长一天
hint-first_afternoon = 天黑前四处捡捡东西，或去渔村卖掉
hint-more_seeds = 去渔村卖掉捡来的东西，多买些种子
hint-save_for_can = 炼出铜锭，找铁匠打把铜水壶：一次能浇三格
hint-order_can = 带上铜锭去镇上的铁匠铺，订做一把铜水壶
hint-first_sprinkler = 做一个铜喷头：你睡觉，它浇地
hint-learn_forage = 采一株野菜：在岛上转转，留意闪光

lesson-books-1 = “我这十一本书，坐着读没用，我试过了。干了活，书才往后翻；翻完一章，就学会做新东西。”
lesson-books-2 = 原来我一直在拿锄头读书。怪不得读得腰疼。

lesson-wood-1 = “斧头在床底下。砍几棵树，做个箱子。树还会再长，亏我挨棵道了歉。”
lesson-wood-2 = 我说这床怎么硌得慌。合着我枕戈待旦了三宿。
hint-learn_wood = 用砍树得来的木材，做一个箱子
lesson-chest-1 = “拿木材做个箱子。树还会再长，亏我挨棵道了歉。”
lesson-chest-2 = 东西居然还能不放地上。长见识了。

lesson-crate-1 = “东西放进码头边的出货箱，第二天一早就有钱。听说是这样。”
lesson-crate-2 = 睡着觉就能挣钱？前一半我可练了好些年了。
hint-learn_crate = 把货放进码头边的出货箱，等到明早

lesson-seeds-1 = “买种子，坐船去银雾镇找菜贩。店铺到点关门，每周还歇一天。星期三别去！！”
lesson-seeds-2 = “星期三别去”，力透纸背，一连透了四页。看来没少白跑。
hint-learn_seeds = 坐船去银雾镇，找菜贩买种子

lesson-cook-1 = “吃东西能恢复体力，做成菜更顶用。炉灶会自己从旁边的箱子里拿料。两份蔬菜就是一盘沙拉。”
lesson-cook-2 = 拌个沙拉还要生火。这三年的晚饭，我忽然全想通了。
hint-learn_cook = 用小木屋的炉灶做菜：两份同样的菜就能拌沙拉

lesson-rod-1 = “鱼竿在屋檐下。漂沉了再提竿；它歇你就收，它闹你就松。对付亲戚也是这一套。”
lesson-rod-2 = 在水边坐一下午也算干活？看来我还真是块种地的料。
lesson-rod-spare = 我已经买了一根。也好，她那根让海鸥搭了窝，里头还摆着装饰。
hint-learn_rod = 拿上鱼竿，到池塘钓一条鱼

lesson-jar-1 = “炉灶后头有个泡菜坛。放棵菜进去，忘它几天，就更值钱了。总算有件事我天生就会。”
lesson-jar-2 = 坛子干干净净。看来“忘”她是会的，缺的是那棵菜。
hint-learn_jar = 摆好泡菜坛，放一份蔬菜进去

lesson-rocks-1 = “镐在门后，石头在灯塔底下。二十八份石料能砌一座熔炉。我只差二十七份。”
lesson-rocks-2 = 石头好啊。总算有样东西，不浇水也能收。
lesson-rocks-spare = 她那把锈在墙上了，好在我自己有。倒是那一块石头还在，里头全是铜。
hint-learn_rocks = 去灯塔下采石，做一座熔炉，放木材烧炭
hint-feed_furnace = 摆好熔炉，再拿着木材或木炭放进去

lesson-cat-1 = 门口有个篮子，湿漉漉的，还瞪着我。
lesson-cat-2 = “野猫：千万别在屋里放出来。放了它就不走了，还会往家叼东西。”
lesson-cat-3 = 说好了，毛干了就走。……我当年好像就是这么住进阁楼的。
hint-learn_cat = 拿着篮子，在小木屋里把猫放出来

lesson-smith-1 = “带上农具、铜锭和金币去找铁匠，他能给你打成更好的。这是他亲口说的，原话是‘嗯’。”
lesson-smith-2 = 我就说嘛，不是我不行，是锄头不行。
hint-learn_smith = 带上铜锭和金币，找铁匠升级一件农具

lesson-almanac-1 = “墙上的日历是本历书：明天下不下雨，庄稼哪天熟，都查得到。我那几垄，查出来是遥遥无期。”
lesson-almanac-2 = 写着有雨，就是老天替我浇水。这本书我看得进去。

lesson-hens-1 = “养鸡：鸡舍找家具商订，母鸡和干草去渔村杂货铺买。干草放食槽里，母鸡不用。”
lesson-hens-2 = 先有鸡舍，再有鸡，最后有蛋。千古难题就这么解决了。
hint-learn_hens = 去镇上家具行订一间鸡舍
hint-save_for_coop = 攒钱备料，去镇上家具行订一间鸡舍
hint-set_down_coop = 拿着鸡舍，在农场里找块地方摆好
hint-keep_a_hen = 去渔村买只母鸡，再买些干草
hint-feed_hen = 往鸡舍的食槽里放干草，渔村杂货铺有卖
hint-let_out_hen = 拿着篮子进鸡舍，把母鸡放出来

lesson-season-1 = “一换季，过了季的庄稼就枯，熟没熟都一样。下种前先数数日子。我的倒省心，没等换季就枯了。”
lesson-season-2 = 春天没剩几天了。熟的赶紧收，没下地的卷心菜，就别给它许愿了。

dozed = 熬到两点，我就眯了一下……怎么日上三竿了？靴子又是谁给我脱的？

hint-learn_tide = 往西去海边，趁退潮捡点东西
hint-early_caves = 趁退潮，走过西岸的海堤：洞里有矿
hint-learn_caves = 趁退潮，走过海堤

out-of-breath = 跑岔气了。不要紧，慢慢走两步就缓过来。
