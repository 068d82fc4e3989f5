## The Mods screen

title-mods = Mods
mods-folder = Your mods folder is { $folder }
mods-none = No mods yet
mods-how = Put a mod's zip or folder in the folder named below, and choose Look again. There is no need to unzip it.
mods-again = Look again
mods-by = by { $author }
mods-for = for { $game }
mods-for-any = for any game
mods-broken = Broken
mods-is-broken = It cannot be used
mods-is-game = A whole game
    .help = Choose it under New Game.
mods-is-on = On
    .help = New games have it. A farm under way asks before it changes.
mods-is-off = Off
    .help = Turn it on to play with it.
mods-overlaps = On, with { $count ->
        [1] 1 overlap
       *[other] { $count } overlaps
    }
mods-wins = It wins over { $other } at { $path }.
mods-loses = { $other } is lower in the list, and so wins at { $path }.
mods-list-damaged = The list of mods that are on is damaged. Any that could not be read are off.
mods-list-not-kept = The change could not be saved.
do-mod-on = Turn on
do-mod-off = Turn off
do-mod-earlier = Move up
do-mod-later = Move down, to win overlaps

## Beginning a game, and going on with one

new-mods = Mods: { $names }
new-mods-unfit = For another game: { $names }
new-mods-broken = Broken, so left out: { $names }
mods-left-out-title = Mods left out
mods-left-out = This farm begins without { $names }, which could not be used.
saves-mods-title = Mods have changed
saves-mods-keep = Play it as it was
saves-mods-move = Change its mods
mods-ask = This farm was played with other mods than are on now.
mods-added = To add: { $names }
mods-taken = To take out: { $names }
mods-reordered = Only their order is different.
mods-unfit = This farm cannot change to the mods that are on now. It may hold something from a mod that is off.
saves-missing-title = A mod is missing
saves-missing-move = Go on without
mods-missing = This farm was played with “{ $pack }”, which is not in your mods folder. Put it back, or go on without it.
