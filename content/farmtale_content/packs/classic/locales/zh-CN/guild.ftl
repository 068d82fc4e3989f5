level-guild = 冒险者公会
look-guild-antlers = 牌子上写着：“追捕多年，终于老死。”
look-guild-counter = 登记簿分三栏：已出发、已归来、还欠饭钱。
look-guild-armour = 正面擦得锃亮，凹痕全在背后。
look-guild-skull = 真正的龙头骨！有人把备用钥匙藏在了里头。
look-guild-arms = “武器请擦净后归还。”底下还有行小字：“人也请回来。”
look-guild-map = 黄旗底下就是海鸥岛。我还以为是粒面包渣。
look-guild-slime = “请勿投喂。”看这体型，人人都喂过。
