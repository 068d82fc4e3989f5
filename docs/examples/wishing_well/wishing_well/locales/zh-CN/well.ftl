item-wishing_well = 许愿井
    .description = 收钱很快，回话很慢。
do-wish = 许个愿
refused-still_wishing = 上一个愿望，井还在琢磨。
