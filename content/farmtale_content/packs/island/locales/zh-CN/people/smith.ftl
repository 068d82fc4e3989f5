speaker-smith = 铁姐
friend-smith = 铁姐
    .description = 铁匠。说满五个字，就算长篇大论。
order-smith_charcoal = 炉子饿了。
order-smith_ore = 石头。有料的那种。
order-smith_flowers = 替客人要的。别问是谁。
order-smith_glass = 要小粒的。做眼睛。
