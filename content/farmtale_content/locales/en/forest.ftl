forest-title = The Dark Forest
forest-begin = Into the dark
forest-how-goal = Search bedrooms, warehouses and secret rooms for finds. You do one thing each stage. If the timer runs out, you lurk (hide) or, in a fight, attack.
forest-how-sound = Ripples point toward a sound. The more of them, the louder: four red ones may be a prowler next door. Lurk, and it will probably pass you by.
forest-how-lamp = The lamp shows more rooms and unmasks secret ones, but you cannot hide while it burns. Prowlers follow light, searching and gunshots.
forest-how-fight = Face to face, you can only attack or fall back, so equip a weapon from your bag and load it beforehand. A blow from hiding never misses, and hits harder.
forest-how-home = Leave by any gate within { $stages } stages to keep your finds. You start at one. Fall, or stay too late, and the finds are lost.
forest-how-polling = Everyone acts in turn. While the timer lasts, thinking costs you nothing.
forest-how-sync = Everyone plans unseen, and the quickest plan goes first. The others decide while the timer is in its red stretch.
forest-how-async = The others do not wait for you. They move while the timer is in its red stretch, so act before it to go first.
forest-how-own_clock = Everyone keeps their own clock, so the quick act more often. The bar over a foe is its clock: it acts somewhere in the red.
forest-how-untimed = There is no timer: nothing moves until you do. The blue bar shows how many stages are left.
forest-how-search = Search the houses for finds, and look out for secret rooms. You do one thing each stage, and then everyone else does.
refused-nothing_to_search = Nothing is hidden in the open. Walk on: the map marks houses once you are near.
forest-pack-title = Packing
forest-pack-own = Your things
forest-pack-bag = Packed, with the guild's loan
forest-pack-nothing = You have nothing to pack, and the guild's loan will do. Next time, bring some home cooking.
forest-pack-safe = What you leave out waits here. What you pack comes back even if you fall.
forest-pack-item = { $item }. { $summary }
forest-pack-full = No room. Unpack something first.
forest-pack-room = That leaves room for { $room ->
        [one] 1 find
       *[other] { $room } finds
    }.
forest-set-out = Set out
refused-still_packing = Finish packing first.
refused-already_set_out = You have set out already.
do-forest_pack = Pack
do-forest_unpack = Unpack
do-forest_help = Help
do-forest_act = Do it
do-forest_lamp = Lamp
do-forest_click = An arrow, an action or an item
do-forest_drop = Drop an item

forest-stage = Stage { $stage } of { $stages }
forest-mode-polling = One at a time
forest-mode-sync = All together
forest-mode-async = Quickest first
forest-mode-own_clock = Own clocks
forest-mode-untimed = No timer
forest-easy = Easy
forest-normal = Normal
forest-hard = Hard
forest-load = Bag { $load }/{ $most }
forest-stance-standing = Unlit
forest-stance-lurking = Lurking
forest-stance-ambushing = In wait
forest-stance-dead = Fallen
forest-stance-lit = Lamp lit

forest-actor-rival = rival
forest-actor-prowler = prowler
forest-room-clearing = Clearing
forest-room-gate = Gate
forest-room-bedroom = Bedroom
forest-room-warehouse = Warehouse
forest-room-secret = Secret room
forest-key-you = You
forest-key-rival = Rival
forest-key-prowler = Prowler
forest-key-dead = Corpse
forest-key-find = On the floor
forest-key-known = Not searched
forest-key-searched = Searched
forest-key-trace = Trace
forest-key-sealed = Brambles
forest-key-unseen = Not seen yet
forest-seconds = { $seconds } s

forest-way-n = north
forest-way-ne = north-east
forest-way-e = east
forest-way-se = south-east
forest-way-s = south
forest-way-sw = south-west
forest-way-w = west
forest-way-nw = north-west
forest-sound-1 = Faint sound, { $way }
forest-sound-2 = A sound, { $way }
forest-sound-3 = Loud sound, { $way }
forest-sound-4 = Very loud, { $way }!
forest-clue-quiet = All is quiet.
forest-clue-foe = A { $who }: { $health }/{ $most }
forest-clue-signs = Fresh tracks pass here.
forest-clue-corpse = A dead { $who } lies here.
forest-clue-floor = Things lie on the floor.
forest-clue-searched = You have searched here.
forest-clue-new = Not searched yet.
forest-clue-bare = Nothing to search.
forest-warn-lit = Your lamp gives you away!
forest-warn-empty = Your gun is empty!
forest-warn-unarmed = No weapon in hand.
forest-way-home = { $rooms ->
        [0] At a gate
        [one] Gate: 1 room
       *[other] Gate: { $rooms } rooms
    }
forest-haul = Finds: { $gold }

forest-do-go = Go
    .bad_target = Brambles block that way.
forest-do-explore = Search
    .about = Search this room and take what fits. It makes a noise.
    .bad_target = You have searched here already.
    .bag_full = Nothing here fits. Drop something first.
forest-do-lurk = Lurk
    .about = Hide. Unless your lamp is lit, most will pass you by.
forest-do-ambush = Ambush
    .about = Hide, and strike whoever comes in. It fails if your lamp is lit.
forest-do-reload = Reload
    .about = Fill the gun in your hand.
    .no_tool = You have no gun in your hand.
    .no_item = You have no spare bullets.
    .bad_target = Your gun is full.
forest-do-bandage = Bandage
    .about = Dress your wounds.
    .no_item = You have no bandage.
    .bad_target = You are not hurt.
forest-do-attack = Attack
    .about = Strike with what is in your hand. From hiding, it never misses.
    .empty = Your gun is empty, so you would strike bare-handed.
    .unarmed = Strike bare-handed. From hiding, it never misses.
    .bad_target = There is nobody to attack.
forest-do-fall_back = Fall back
    .about = Run back one room. Whoever you leave behind loses a turn.
    .bad_target = There is nobody to run from.
forest-do-leave = Go home
    .about = Leave the forest with your finds.
    .out_of_reach = You can only leave by a gate.
forest-do-equip = Equip
    .bad_target = That is only good for selling.
forest-no-fighting = You have been seen. Attack, or fall back!
forest-no-watching = Not with someone so close. Attack, lurk on, or slip away.
forest-no-cornered = There is nowhere to fall back to. Fight!
forest-item = { $item }: { $use } to use, { $drop } to drop.
forest-item-take = { $item }: { $use } to equip, { $drop } to drop.
forest-item-stow = { $item }: { $use } to put away, { $drop } to drop.
forest-item-goods = { $item }: { $drop } to drop.
forest-item-later = { $item }: not with someone so close.
forest-item-weapon = Damage { $damage }, noise { $noise }.
forest-item-gun = Damage { $damage }, noise { $noise }. Needs bullets.
forest-item-heals = Heals { $by }.
forest-item-hushes = Softens steps and searching by { $by }.
forest-item-strengthens = Adds { $by } to each blow.
forest-item-sight = Lets you see further in the dark.
forest-item-ammo = Ammunition. It takes no room.
forest-space = { " " }
forest-meal-helps = { $item } will help until you go home.
forest-item-light = Shows { $rooms } rooms out, but gives you away.
forest-item-price = Sells for { $price } gold.

forest-turn-lost = Caught off guard, you lose your turn.
forest-left-behind = Left behind, you lose a turn.
forest-foiled = Too late: someone was quicker.
forest-timed-out = Time ran out, so you lurk.
forest-went = The { $who } goes { $way }.
forest-searched = You search, and find nothing to take.
forest-found = Found: { $finds }
forest-met = A { $who }! You have been seen.
forest-met-unseen = A { $who } is here. You are still hidden.
forest-miss = Miss
forest-you-hit = You hit the { $who } for { $damage }.
forest-you-surprise = You strike from hiding for { $damage }!
forest-you-kill = The { $who } falls.
forest-you-miss = You miss.
forest-they-hit = The { $who } hits you for { $damage }.
forest-they-hit-again = Hit twice! { $damage } more, and { $total } in all.
forest-they-surprise = Ambushed! You take { $damage }.
forest-they-kill = Everything goes dark.
forest-they-miss = The { $who } misses you.
forest-others-fight = The { $who } lands a blow.
forest-others-miss = The { $who } misses.

forest-escaped = Safely home
    .story = The gate shuts behind you. All that you carried out is yours to keep or sell.
    .empty = The gate shuts behind you. The forest will still be there tomorrow.
forest-fell = You fell
    .story = The guild carried you home with your own things. Your finds stayed in the forest.
forest-lost = Lost in the mist
    .story = The mist closed before you reached a gate. The guild fetched you, but not your finds.
forest-count = { $item } ×{ $count }
forest-no-finds = No finds this time.
forest-cost = { $stages ->
        [one] 1 stage
       *[other] { $stages } stages
    } · { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    } away
forest-worth = Sells for { $gold } gold
forest-worth-lost = Lost: { $gold } gold
