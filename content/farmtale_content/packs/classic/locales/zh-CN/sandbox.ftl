level-sandbox = 试验田
speaker-trader = 货郎
shop-everything = 货郎的百宝担
trader-greeting = 种子、农具，要整张床也有。别问我是怎么装下的。
