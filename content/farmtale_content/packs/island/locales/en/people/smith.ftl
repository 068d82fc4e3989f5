speaker-smith = Tie
friend-smith = Tie
    .description = The smith. Five words is a speech.
order-smith_charcoal = Fire's hungry.
order-smith_ore = Rocks. The good kind.
order-smith_flowers = For a customer. Don't ask which.
order-smith_glass = Small bits. For eyes.
