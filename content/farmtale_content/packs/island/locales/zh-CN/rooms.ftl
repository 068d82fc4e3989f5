level-coop = 鸡舍
look-coop-nests = 八个窝，一模一样。听说母鸡偏要挤同一个。
look-coop-slate = 鸡蛋账。我管记，它们管下。
look-coop-roost = 最上面那根，是给领导留的。

level-barn = 畜棚
look-barn-rack = 一抬头就是早饭。真想在床头也装一个。
look-barn-horseshoe = 挂着图个吉利。就是不知哪匹马正光着一只脚。
look-barn-hay = 本想躺一下试试软不软，一试就是两个钟头。

level-greenhouse = 温室
look-greenhouse-panes = 这里头天天是五月。可别跟番茄说破。
look-greenhouse-lemon = 四个柠檬，都起了名字。这下柠檬水是喝不成了。
look-greenhouse-bench = 每棵苗我都插了标签，上面写的全是“苗”。

level-cellar = 地窖
look-cellar-casks = 三只桶挨个敲过了。都是空的，音倒挺准。
look-cellar-shelves = 是雾宁的字：“好吃”“更好吃”“别打开”。
look-cellar-mushrooms = 没晒太阳，没浇水，我也没管。就数它长得好。

level-loft = 阁楼
look-loft-window = 还是楼下那片海，就是多出来一截。
look-loft-washstand = 那条好毛巾是给客人的，我只有看的份。
look-loft-trunk = 三床备用棉被。客人冻是冻不着了，翻身也别想。
