## Watching a log

watch-line = line { $line } / { $last }
watch-start = The start
watch-take = Take over
watch-title = Watch a log
watch-hide = Hide
watch-board = Whole board
watch-not-opened = This log cannot be watched.
watch-unsaved = Nothing is saved until you choose Save in the menu.
watch-fault = The log ends early, as one of its commands crashes the game.
watch-keys = { $pause } pause  ·  { $back }/{ $step } step  ·  { $slower }/{ $faster } speed  ·  { $rewind }/{ $wind } seek
watch-more-keys = { $take } take over  ·  { $hide } hide this bar
watch-forest-keys = { $board } show the whole board

## With --debug

console-welcome = Type a command, as in "give wood 5". Tab completes, ↑ recalls, :help lists, Esc closes. F1 shows the state and the chains.
viewer-state = State
viewer-chains = Chains
viewer-keys = F1 next  ·  wheel scrolls
studio-recording = Recording to { $log }
studio-saving = Saving as save { $slot }
studio-reloaded = Reloaded { $files }
studio-restored = The pack is as it was.
studio-broken = The pack was not reloaded. Play goes on under the old one.
studio-not-kept = The pack was reloaded, but play is no longer saved or recorded. Choose Save to keep it in a new slot.
