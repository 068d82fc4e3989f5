# These take the place of the desktop's wording.
about-folder = Saves and settings are kept in this browser. Export a save under Load to keep a copy. The site's licences.txt has the licences of all that it holds.
notice-not-saving = Cannot save: the browser's storage is full or blocked.
credits-saved-at = Your farm is among your downloads, as an animated picture:
saves-exported = The save is among your downloads. Import it in any other Farmtale to play on there.
saves-import-how = Drop a save's file on this page.

browser-too-long = This file was given up after a minute's work.
browser-not-keeping = This browser's storage is full or blocked, so play is kept only until this tab closes. Export a save under Load to take it with you. To make room, delete a save and empty Deleted saves.

page-loading = Loading the farm…
page-turn = Turn your phone on its side to play.
page-unfit = This browser cannot run Farmtale. It needs JavaScript, WebAssembly and WebGL 2, as in a recent Chrome, Edge, Firefox or Safari.
page-unserved = Farmtale cannot be opened as a file. Put this folder on a web server.
page-unloaded = Farmtale could not be loaded. Check the connection.
page-elsewhere = Farmtale is now open in another tab, which has the stored saves.
page-unstored = Your latest play could not be stored. Download it before you leave this page.
page-crashed = Farmtale met an error and had to stop.
page-unwatched = The log in this link cannot be watched.
page-overlong = Farmtale gave up after a minute's work on this file.
page-here = Play here
page-again = Reload
page-save = Download the save
page-log = Download the log
page-licences = Licences
