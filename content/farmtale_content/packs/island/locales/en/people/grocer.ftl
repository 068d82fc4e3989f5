speaker-grocer = Clementine
friend-grocer = Clementine
    .description = The grocer. Wait for the second half of the sentence.
order-grocer_display = For the biggest display this town has ever seen! Well, the front crate.
order-grocer_fruit = Hundreds of customers are asking! One. He asks a lot.
order-grocer_flowers = For an admirer to send me! I'll write the card.
order-grocer_compost = For a friend. A green friend. Greenish.
