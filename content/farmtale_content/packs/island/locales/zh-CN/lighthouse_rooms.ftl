level-lighthouse_1 = 灯塔储藏室
level-lighthouse_2 = 灯塔船具间
level-lighthouse_3 = 守塔人卧房
level-lighthouse_4 = 灯塔瞭望室
level-lighthouse_5 = 灯室
