activity-fishing = Fishing
do-cast = Cast
do-strike = Strike when the float goes under
do-reel = Hold to reel, let go to ease
do-haul = Haul

refused-not_water = Cast onto open water.
refused-nothing_bites = Nothing bites here just now.
refused-pot_under_water = Wait for the tide to go out.
refused-pot_empty = Empty until a high water has passed.
notice-pot-site = A pot goes on bare flats, at low tide.
notice-missed-too_soon = Nothing on it yet.
notice-missed-too_late = Too late. It has had its lunch.
notice-missed-snapped = Snapped. Let go while it fights.
notice-missed-slipped = It got bored, and slipped the hook.

catch-where = Where: { $list }
catch-when = When: { $list }
catches-title = Catches
control-catches = Catches
catches-tally = { $caught } of { $all } caught
catches-first = A first: { $item }!
catches-unknown = Something
catches-not-yet = Not caught yet. It is in no hurry.
catches-unheard-of = Not even a rumour yet. Keep fishing.
catches-manner = { $manner }: { $advice }
catches-biting = Biting now.
catches-dot = New to you, and biting now
catches-best = Best: { $quality }

work-cast = Casting
work-haul = Hauling
stat-bite_wait_percent = { $way ->
        [down] { $amount } less waiting for a bite
       *[up] { $amount } more waiting for a bite
    }
stat-reel_percent = { $way ->
        [down] Reels { $amount } slower
       *[up] Reels { $amount } faster
    }
stat-strain_percent = { $way ->
        [down] { $amount } less strain on the line
       *[up] { $amount } more strain on the line
    }
