speaker-furniture_seller = 穆先生
friend-furniture_seller = 穆先生
    .description = 卖家具的，每件都配一句格言。没人见他坐下过。
order-furniture_seller_wood = 先生，每棵树里都关着一张桌子。劳驾放几张出来。
order-furniture_seller_wool = 沙发的人品，全在看不见的地方。
order-furniture_seller_oil = 给胡桃木用。它近来气色不好，已经有闲话了。
order-furniture_seller_lunch = 求午饭一份，要有棱有角，不掉渣。
