level-sandbox = The Sandbox
speaker-trader = Pedlar
shop-everything = The Pedlar's Pack
trader-greeting = Seeds, tools, a whole bed if you want one. Don't ask how it all fits in the pack.
