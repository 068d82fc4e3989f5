refused-no_festival = It isn't open just now.
refused-nothing_to_show = Bring something that you grew. You get it back.
refused-not_a_choice = Wait for your turn.

activity-contest = At a festival
do-join = Have a go
do-pull = Hold to climb
do-left = Left
do-right = Right
do-withdraw = Stop

festival-entry = { $name }, from { $opens }. Bring { $dish }
contest-score = { $percent } out of 100
contest-best = This year's best: { $percent }
contest-next-prize = There is a prize at { $percent }. Go again whenever you like.
contest-all-prizes = Every prize is yours this year.
contest-watch = Watch…
contest-your-turn = Your turn
contest-gust = A gust!
contest-lull = The wind drops…
mark-stroke-0 = Splash
mark-stroke-1 = Good
mark-stroke-2 = Heave!
mark-dumpling-0 = That one's for the soup.
mark-dumpling-1 = It has character.
mark-dumpling-2 = Plump as a purse!
mark-exhibit-fits = Just the thing!
mark-exhibit-other = Not what I asked for, but I like its nerve.
