speaker-passer_1 = 渔夫
speaker-passer_2 = 小姑娘
speaker-passer_3 = 老大爷
speaker-passer_4 = 赶海的大嫂
speaker-passer_5 = 搬货的小伙
speaker-passer_6 = 外地游客
