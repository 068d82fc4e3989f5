saves-mornings = Mornings
saves-bin = Deleted saves
saves-empty = Empty for good
saves-empty-ask =
    { $count ->
        [one] Erase the deleted save? It cannot be brought back.
       *[other] Erase all { $count } deleted saves? They cannot be brought back.
    }
saves-restore = Restore
saves-not-restored = That save could not be restored.
saves-delete-ask = Delete “{ $save }”? You can bring it back from Deleted saves.
saves-copy = { $title } (copy)
saves-unreadable = Cannot be read.
saves-too-new = From a newer Farmtale.

saves-export = Export
saves-exported = The save is now one file too. Import it in any other Farmtale to play on there.
saves-not-exported = That save could not be exported.
saves-import = Import
saves-import-how = Drop a save's file on this window.
saves-imported = The file is now save { $number } under Load.
saves-no-room = There is no room to store that save, so it was not imported.
saves-not-imported = That file could not be opened as a save.
saves-play = Play it

saves-fit-title = The rules have changed
saves-fit-kept = The save as it is now stays in its Mornings.
saves-fit = Go on

saves-pack-title = Another pack
saves-pack-ask = This save was played with “{ $old }”. Move it to “{ $new }”?
saves-pack-unfit = This save was played with “{ $old }”, and cannot be moved to “{ $new }”.
saves-with-mods = { $pack } + { $count ->
        [1] 1 mod
       *[other] { $count } mods
    }
saves-pack-keep = Keep its pack
saves-pack-move = Move it

# Said before the save is opened.
recovery-calendar_changed = The calendar is different, so the date may change.
recovery-tail_under_new_rules = The game was cut off before it could close. Its last moments will be played again under today's rules.
recovery-player_moved = The map has changed, so you will be moved to free ground.
recovery-things_moved = What no longer fits ({ $places }) will lie on the ground nearby: { $things }.
recovery-tiles_lost = The map has changed, so { $count ->
    [one] one worked or planted tile
   *[other] { $count } worked or planted tiles
} will be lost.
recovery-work_lost = Some things no longer work as they did, and what was under way in them will be lost.
recovery-activity_ended = Your expedition will be called off. Any finds will lie at your feet.
recovery-values_lapsed = It was last played with { $literal }.
recovery-values_dropped = This no longer applies, and will be dropped: { $literal }

# Said once it is open.
recovery-title = About this save
recovery-snapshot_damaged = Part of the save was damaged, so your game was rebuilt from the rest. The damaged file is kept.
recovery-journal_damaged = The last moments of play could not be read, and may be missing.
recovery-script_changed = A scene has changed, and goes on from a safe point.
recovery-script_began = A new part of the story has begun.

saves-split-title = Two games in one save
saves-split = A save was played on in two places, perhaps on two computers. Both games are kept. Find the other in Load, as save { $numbers }.

mornings-title = Mornings of save { $number }
mornings-reading = Reading the journal…
mornings-none = This save has no mornings to show.
mornings-leap = Skip
mornings-leap-size = { $pages } pages
mornings-opens-new = Opens as a new save. The old one stays as it is.
mornings-began = The start
mornings-morning = Morning
mornings-saved = Saved
mornings-before_change = Before the rules changed
mornings-replayed = Played again under today's rules
