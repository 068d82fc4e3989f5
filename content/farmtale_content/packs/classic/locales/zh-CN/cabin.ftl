level-cabin = 小木屋
look-cabin-window = 海，天，还有一只认定这是自己家的海鸥。
look-cabin-calendar = 好多年前的日历。有一天画了红圈：“头一回收成？”
look-cabin-hat = 雾宁的旧草帽。挂得就像她傍晚还会回来似的。
look-cabin-stove = 爱嘟囔，爱冒火，可就是暖和。跟家里那位一个样。
look-cabin-box = 箱子上写着“家具”。里面只有一张字条：“记得买家具。”
look-cabin-broom = 屋里空，扫地倒是快。不过要是有张桌子就好了。
