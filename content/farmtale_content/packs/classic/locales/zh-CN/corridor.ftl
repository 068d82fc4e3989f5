level-corridor = 走廊
look-corridor-sea = 画的是海。雾宁擦这一幅，比擦别的都勤。
look-corridor-portrait = 就算在画里，她也知道我没擦靴子。
look-corridor-vase = 花是新换的。她说是花自己跑来的。
look-corridor-clock = 这钟慢七分钟。我们都觉得，跟着晚七分钟比修它省事。
look-corridor-laundry = 十一只袜子。怎么数都是单数。
