speaker-boatman = 老渡
friend-boatman = 老渡
    .description = 摆渡的。你在哪个码头，他就在哪个码头，而且正好顺路。
order-boatman_planks = 不急。也就是船底。
order-boatman_oil = 没什么用处。方便的话，天黑前。
order-boatman_lunch = 两手都握着桨也能吃的就行。
order-boatman_fruit = 听说跑船的得吃果子。我一趟才半个钟头，可架不住趟数多。

task-boatman_request = 漏水的渡船
    .description = 给船夫带去 20 份木材，好让他补船。他会拿草莓种子谢你。
hint-gather_wood = 为船夫砍 20 份木材
hint-hand_over = 把木材交给船夫
boatman-2 = 就是这条老船啊，喝进去的海水比吐出来的多。留神，你脚边有条鱼。
boatman-3 = 哪天给我捎二十份木材来，我拿草莓种子跟你换。
boatman-axe = 这把斧头你拿着。本来当锚使的，反正我也不停船。
boatman-hand-over = 木材给你带来了。
boatman-thanks-2 = 说好的草莓种子，长得慢，得赶早春种，放到明年也不坏。它们在船上总也长不好。
boatman-night = 这个点儿，就海鸥岛还顺路。别的地方，得天亮了才顺。
