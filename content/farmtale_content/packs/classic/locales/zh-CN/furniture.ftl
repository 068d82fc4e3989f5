item-fence = 栅栏
    .description = 会和旁边的栅栏手拉手。
item-chest = 箱子
    .description = 背包装不下的，都交给它。
item-bed_1 = 花被小床
    .description = 摆在哪儿，就能在哪儿睡到天亮。
item-bed_2 = 客用小床
    .description = 一样软和，只是更规矩些。
