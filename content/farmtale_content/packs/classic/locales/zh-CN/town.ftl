level-town = 银雾镇

look-town-fountain = 三枚硬币，一颗纽扣。看来有人许愿也要精打细算。
look-town-clock-tower = 我出生前它就慢七分钟。全镇一起迟到，也就没人迟到了。
look-town-notices = “诚招勇者，梯子自备。”八成又是为了那只猫。
look-town-cat = 这猫在这儿坐得太久，连邮差都把信交给它了。
look-town-telescope = 海上远远有个小绿点，一群小白点正围着它吵架。
look-town-bakery = 蜂蜜面包刚出炉。闻闻不要钱，那我再来一份。
look-town-anvil = 还是热的。铁匠说，对它下手要重，说话要轻。
look-town-nets = 窟窿比绳子还多。不过渔网好像本来就这样。
