## The title

title-continue = Continue
title-new = New Game
title-load = Load
title-about = About
title-quit = Quit
about-text = Farmtale { $version }. Take over a run-down farm on Seagull Island: clear it, grow crops, trade, and make the cabin your home. The game saves itself as you play. Text is set in Noto Sans SC, under the Open Font License.
about-folder = Saves and settings are in { $folder }
new-pack = Rules
new-skip = Skip prologue
new-begin = Begin
new-from-house = Begin on a rainy evening in Wuning's house. Best for a first game.
new-from-farm = Begin on the farm, with the prologue's gifts in your bag.
pack-classic = Classic
    .description = Any crop grows in any season, for as long as its soil is wet. Farm at your own pace.
pack-seasons = Seasons
    .description = The same island, with the calendar in charge. Plan your fields around the seasons.

## Menus

menu-ok = OK
menu-cancel = Cancel
menu-later = Later
menu-back = Back
menu-close = Close
menu-on = On
menu-off = Off
menu-page = Page
pause-save = Save
pause-report = Bug report
pause-reported = This log holds your play since you opened the game. Send it to whoever gave you the game, with a few words on what went wrong. If that began earlier, export your save under Load and send it too.
pause-not-reported = The log could not be written.
pause-to-title = Back to title
pause-leave = Leave anyway
pause-unsaved = This game is not saved. If you leave now, that progress is lost.

## Saves

saves-date = Year { $year } · { $day } · { $time }
saves-played = { $pack } · { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
saves-damaged = Damaged. Loading may recover it.
saves-delete = Delete
saves-not-deleted = That save could not be deleted.
notice-saved = Saved.
notice-not-recording = The recording has stopped: is the disk full?
notice-not-saving = Cannot save: is the disk full or read-only?
notice-saving-again = Saving works again.
trouble-title = Something went wrong
trouble-no-saves = The saves could not be listed.
trouble-not-begun = The game could not begin.
trouble-not-loaded = That save could not be opened. Its files are untouched.
trouble-too-new = That save is from a newer Farmtale. Update the game to open it.
trouble-in-use = That save is open in another window. Close it there first.
trouble-needs-pack = That save needs “{ $pack }”. Put what is missing in your mods folder, or give it with --pack. The save is untouched.
trouble-settings-damaged = The settings file is damaged. What could not be read is back at its default.
trouble-settings-not-kept = The settings could not be saved. They hold until you quit.
crash-log = Farmtale met an error and had to close. This log reproduces it: { $log }
crash-not-saved = The latest play could not be saved: { $cause }

## Settings

settings-title = Settings
settings-reset = Reset
settings-reset-ask = Put every setting and control back to its default? The language stays.
setting-language = Language · 语言
setting-music = Music
setting-ambience = Ambience
setting-effects = Effects
setting-voice = Voices
setting-text_speed = Text speed
setting-text_size = Text size
setting-zoom = Zoom
setting-fullscreen = Fullscreen
setting-instant = Instant
setting-auto_advance = Auto-advance dialogue
setting-camera_shake = Camera shake
setting-way_arrows = Arrows to the goal
setting-auto_pick_up = Automatic pick-up
setting-easy_fishing = Easy fishing
language-en = English
language-zh-CN = 简体中文
controls-title = Controls
controls-keys = Keyboard and mouse
controls-pad = Gamepad
controls-help = Choose an action to give it another key or button.
controls-listening = Press the new key or button. To cancel, press Esc or wait.
controls-swapped = “{ $action }” had that one, and now has: { $keys }
controls-needed = Another action cannot do without that one.
control-up = Up
control-down = Down
control-left = Left
control-right = Right
control-accept = Accept
control-tasks = Tasks
control-map = Map
control-pause = Pause, close
control-cancel = Close
control-history = Dialogue: history
control-line_back = Dialogue: back
control-line_forward = Dialogue: forward
control-auto = Dialogue: auto
control-skip = Dialogue: skip
control-console = Debug console
control-previous = Previous slot
control-next = Next slot
control-slot = Slot { $number }

## Tasks, rewards and the map

tasks-title = Tasks
tasks-none = No tasks yet. Talk to the people you meet.
tasks-new = New
tasks-pinned = Pinned
tasks-hidden = Hidden
tasks-open = Under way
tasks-done = Ready
tasks-finished = Finished
notice-task-open = Task: { $task }
notice-task-done = Ready to hand in: { $task }
notice-task-finished = Finished: { $task }
notice-region = Now on your map: { $region }
reward-title = Reward
reward-gift = Received
reward-handed = Handed over
reward-earned = Earned
reward-none = Well done
reward-spilt = Your bag is full. The rest is on the ground.
reward-gold = Gold
map-title = Map
