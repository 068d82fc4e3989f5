refused-not_a_gift = That is no present. Better keep it.
refused-already_gifted = One present a day. More would look like a plot.
refused-no_mail = Nothing today but a spider.
refused-not_asked_yet = Nobody has asked for that yet.
refused-already_brought = That has been brought already.

key-slash = /
control-people = People
control-mail = Letters
control-orders = Orders
control-bundles = Bundles
people-title = People
mail-title = Letters
orders-title = Orders
bundles-title = Bundles

## Friends
do-knock = Knock
do-gift = Give
do-gift_loved = Give (loves it)
do-gift_liked = Give (likes it)
do-gift_neutral = Give (doesn't mind it)
do-gift_disliked = Give (dislikes it)
do-tastes = Tastes by name
hud-birthday = { $name } · birthday today
notice-heart = { $name } is fonder of you: ♥ { $hearts }
notice-birthday = A birthday today: { $name }.
almanac-birthday = { $name }'s birthday
tip-loved-by = Loved by: { $list }
tip-liked-by = Liked by: { $list }
people-unknown = ? ? ?
people-unmet = You have not met. Saying hello is thought to help.
people-birthday = Birthday: { $season } { $day }
people-birthday-today = Birthday: today!
people-where =
    .standing = Now: { $place }
    .walking = Now: { $place }, out walking
    .indoors = Now: { $place }, indoors. Knock.
people-talk =
    .done = Talked today
    .due = Yet to talk today
people-gift =
    .done = Had a gift today
    .due = No gift yet today
people-loved = Loves
people-liked = Likes
people-neutral = Takes politely
people-disliked = Dislikes
people-taste = { $taste }: { $list }
people-no-taste = Not known yet

## Letters
do-read_letter = Read the letter
do-check_mail = Look in
notice-letter = A letter from { $name } is in the mailbox.
mail-none = No letters yet. When one comes, the flag on the mailbox goes up.
mail-opening = { $words }...
mail-from = From { $name }
mail-enclosed = It came with

## Orders
do-read_board = Read the orders
do-deliver = Deliver
do-decline = Take down
tip-order = { $name }'s order (×{ $count })
orders-none = Nothing on the board but pins. Try again in a day or two.
orders-wants = { $item } ×{ $count }
orders-carried = You have { $count }
orders-no-hurry = There is no hurry. Finer goods pay more.
orders-away = Deliver at the board: { $place }.
orders-paid = { $name } paid { $gold } gold, and won't forget it.
orders-decline-ask = Take this order down, to make room for another? Nobody will mind.

## Bundles
do-see_bundles = See what is needed
do-contribute = Bring
notice-bundle = Finished: { $name }
bundles-none = Nobody has asked you for anything large. Enjoy it.
bundles-done = Finished!
bundles-reward = Reward: { $what }
bundles-later = Not needed yet
bundles-any = { $name }, any kind
bundles-brought = Brought
bundles-carried = In bag: { $have } / { $count }
bundles-takes = Takes
bundles-spoils = That would leave you too few of something else that is wanted here: { $name }. Bring it anyway?
bundles-such-as = Such as
bundles-away = Bring to: { $place }
bundles-choose = { $brought ->
        [0] Bring any { $left }
       *[other] Bring any { $left } more
    }
