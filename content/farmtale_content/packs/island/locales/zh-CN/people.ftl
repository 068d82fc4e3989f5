opening-card = 银雾镇。入春第一天，雨。

task-boatman_request = 漏水的渡船
    .description = 给船夫带去 20 份木材，好让他补船。他会拿草莓种子谢你。
hint-gather_wood = 为船夫砍 20 份木材
hint-hand_over = 把木材交给船夫
boatman-2 = 就是这条老船啊，喝进去的海水比吐出来的多。留神，你脚边有条鱼。
boatman-3 = 哪天给我捎二十份木材来，我拿草莓种子跟你换。
boatman-hand-over = 木材给你带来了。
boatman-thanks-2 = 说好的草莓种子，趁春天种下。它们在船上总也长不好。
boatman-night = 这个点儿，就海鸥岛还顺路。别的地方，得天亮了才顺。

shopkeeper-hello = 生面孔呀！农具、干草、鸡鸭羊，篮子装得下的我都卖。还有鱼，求你了，带两条走吧。
shopkeeper-shut = 没开张呢，乖。早饭后来，晚饭前来，星期天别来，那天我得晒鱼。
grocer-hello = 哟，种地的来啦！种子、树苗、米面油肉都有。买我的种子，种出来再卖给我，咱俩谁都不吃亏。
grocer-shut = 没出摊呢！白天来，天天都在！呃，星期三不在。
smith-hello = 农具，矿石。拿锭子和钱来，旧的打成好的。尖的那头朝外。
smith-shut = 封炉了。白天来。周五歇。
furniture_seller-hello = 先生，家具有现货，鸡舍、畜棚、阁楼可以定做。畜棚嘛，无非是大一号的衣柜。请随便看，但别随便坐。
furniture_seller-shut = 先生，小店此刻不待客。家具们上午起得晚，傍晚歇得早，星期一还要歇歇腿。
