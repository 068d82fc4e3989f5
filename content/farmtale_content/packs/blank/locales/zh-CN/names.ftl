level-farm = 田地
speaker-trader = 商人
shop-everything = 商店
hud-date = { $season } { $day }日
