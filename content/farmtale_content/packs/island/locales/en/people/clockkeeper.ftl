speaker-clockkeeper = Mr Zhong
friend-clockkeeper = Mr Zhong
    .description = Keeps the clock and writes the tide tables. He will answer your question, after the next one.
order-clockkeeper_oil = Yes, it does squeak. (In reply to last month.)
order-clockkeeper_eggs = One for each morning. I check the clock against them.
order-clockkeeper_clams = They open and shut with the tide. I should like a second opinion.
order-clockkeeper_peaches = The late sort, if there is a choice.
