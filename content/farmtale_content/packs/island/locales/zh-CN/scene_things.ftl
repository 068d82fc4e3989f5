speaker-seven_fish = 七条鱼
speaker-name_board = 船名牌
speaker-manuscript = 书稿
speaker-tomato_pot = 大将军
speaker-tin_wren = 铁皮鹪鹩
speaker-seaweed = 海草堆
speaker-ledgers = 账本
speaker-grey_bun = 灰面包
