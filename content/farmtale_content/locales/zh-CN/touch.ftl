touch-do-single = 只做一格
touch-do-by_tens = 每次十个
touch-do-drop = 丢下
touch-how-walk = 点一下：走过去或使用
touch-how-run = 连点两下跑步
touch-how-site = 点一下选位置，再点一下放好
touch-how-lift = 点或拖来移动，按住看说明
touch-how-strike = 浮漂下沉时点一下
touch-how-reel = 按住屏幕收线，松手放线
touch-how-pull = 按住屏幕上升
touch-how-sides = 点屏幕的左半边或右半边
touch-how-forest_click = 点箭头、行动或物品，按住看说明
touch-how-forest_pack = 点一下装包
touch-key-use = 点一下
touch-key-drop = 点“丢下”
touch-name = 点名字来输入，或用箭头挑一个。
touch-help =
    点一下就走过去，并交谈、打开、收获或使用手里的东西。连点两下跑步。

    按住地面就一直走。点左上角的目标，就朝它走去。

    拖过一行或一片田，就把它全做完。

    拿着家具时，点一下试摆，再点它一下放好。

    按住一样东西可以看说明。
touch-help-activity = 想用什么就点什么。有别的用法时，屏幕底部会写明。
