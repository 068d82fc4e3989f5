level-hall = 雾宁家的客厅
look-hall-bookcase = 雾宁说这些书自有规律。我看那规律叫“往下掉”。
look-hall-dresser = 这些好盘子是留给贵客的。到现在还没有谁够得上。
look-hall-fireplace = 打我记事起，这壶水就一直“马上就开”。
look-hall-cat = 这不是我们家的猫。它已经“不是我们家的猫”六年了。
look-hall-supper = 两只碗。我那碗总是满一些，她总是不承认。
look-hall-chair = 她看书的椅子。她说自己只是闭目养神，就是动静大了点。
look-hall-umbrellas = 一把漏雨，一把撑不开。凑在一起，倒是把好伞。
