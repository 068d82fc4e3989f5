level-alf_room = 阿尔夫的房间
look-attic-window = 窗闩好几年前就罢工了。从这儿能数清银雾镇的每一根烟囱。
look-attic-desk = 《我的未来计划》。目前的进展是：给标题画了两道线。
look-attic-shelf = 全是冒险故事。书里的人从来不用洗碗。
look-attic-trunk = 我的旅行箱。它去过最远的地方，是房间的另一头。
look-attic-pail = 雨停了，屋顶还能滴上好久。如今听不见这声音，我反倒睡不着。
