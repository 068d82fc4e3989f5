speaker-boatman = 老渡
friend-boatman = 老渡
    .description = 摆渡的。你在哪个码头，他就在哪个码头，而且正好顺路。
order-boatman_planks = 不急。也就是船底。
order-boatman_oil = 没什么用处。方便的话，天黑前。
order-boatman_lunch = 两手都握着桨也能吃的就行。
order-boatman_fruit = 听说跑船的得吃果子。我一趟才半个钟头，可架不住趟数多。
