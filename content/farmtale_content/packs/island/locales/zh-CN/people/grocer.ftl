speaker-grocer = 小橘
friend-grocer = 小橘
    .description = 卖菜的。她的话，要等后半句。
order-grocer_display = 要摆一个全镇空前的大菜山！呃，摆满头一筐。
order-grocer_fruit = 几百位顾客等着要！一位。他问了好多遍。
order-grocer_flowers = 有人要送我花！卡片我自己写。
order-grocer_compost = 替朋友要的。一位绿色的朋友。黄绿色。
