speaker-shopkeeper = 海婶
friend-shopkeeper = 海婶
    .description = 渔村杂货铺的当家。她数落得越凶，你的篮子越沉。
order-shopkeeper_greens = 素的就行，乖。剖了一早上鱼，就想吃口不瞪我的。
order-shopkeeper_eggs = 家里的蛋全让小满编了号，一个也不许我磕。
order-shopkeeper_racks = 再搭一个晾架。别问我晾什么。
order-shopkeeper_table = 十九个人来吃饭，个个都说坐坐就走。
