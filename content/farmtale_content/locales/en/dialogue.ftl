dialogue-history = History
dialogue-line_back = Back
dialogue-line_forward = Forward
dialogue-auto = Auto
dialogue-skip = Skip
dialogue-chosen = Choice
dialogue-more-choices = { $first }–{ $last } of { $count } · scroll for more
dialogue-hurt = You are badly hurt: { $health } / { $most } health. Sleep will heal you.
