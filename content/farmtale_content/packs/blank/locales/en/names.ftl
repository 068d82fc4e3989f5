level-farm = The Field
speaker-trader = Trader
shop-everything = The Shop
hud-date = { $season } { $day }
