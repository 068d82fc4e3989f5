friend-wuning = 雾宁
    .description = 你的房东，爱看书。白天多在银雾镇的家里，天黑后去观景台。
order-wuning_flowers = 拿来夹书。花到了我手里，压扁了反倒活得久。
order-wuning_soup = 炖汤用。保险起见，要别人种的。
order-wuning_honey = 有人劝我嘴甜一点。我看还是这样省事。
order-wuning_tea = 家里的茶，最近下得出奇地快。
