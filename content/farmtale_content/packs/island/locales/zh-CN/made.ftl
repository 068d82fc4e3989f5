## Made goods, named for what went into them.

made-pickles = 泡{ $source }
made-jam = { $source }酱
made-juice = { $source }汁
made-smoked_goods = 熏{ $source }
made-smoked_fish = 熏{ $source }
made-flower_honey = { $source }蜜
made-dish_10 = 烤{ $source }
