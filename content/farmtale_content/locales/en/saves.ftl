saves-mornings = Mornings
saves-bin = Deleted saves
saves-restore = Restore
saves-not-restored = That save could not be restored.
saves-delete-ask = Delete “{ $save }”? You can bring it back from Deleted saves.
saves-unreadable = Cannot be read.
saves-too-new = From a newer Farmtale.

saves-fit-title = The rules have changed
saves-fit-ask = This save was played under other rules. Going on will change its calendar, or may move or remove some of your things. The save as it is now stays in its Mornings.
saves-fit = Go on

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
