## Made goods, named for what went into them.

made-pickles = Pickled { $source }
made-jam = { $source } Jam
made-juice = { $source } Juice
made-smoked_goods = Smoked { $source }
made-smoked_fish = Smoked { $source }
made-flower_honey = { $source } Honey
made-dish_10 = Grilled { $source }
