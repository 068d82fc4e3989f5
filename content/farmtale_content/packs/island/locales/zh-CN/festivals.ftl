festival-kites = 风筝会
festival-dragon_boats = 端午龙舟会
festival-mid_autumn = 中秋灯会
festival-new_year = 除夕
