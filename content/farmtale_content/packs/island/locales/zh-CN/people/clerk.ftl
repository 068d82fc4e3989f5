speaker-clerk = 林婆婆
friend-clerk = 林婆婆
    .description = 管公会的登记簿。出发用铅笔，回来用墨水。
order-clerk_salad = 用途：明目。谁的目：我的。缓急：字越来越小了。
order-clerk_quills = 写“已归来”那一栏用。很费笔，我很高兴。
order-clerk_oil = 窗口那盏灯用。点灯时间：到人齐为止。
order-clerk_mushrooms = 请注明采集地点。不得填写“就那几朵旁边”。
