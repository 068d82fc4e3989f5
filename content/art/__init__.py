"""The editable sources of the bundled packs' sprite sheets. `build.py` turns them into sheets.

docs/modders/art.md says what the sprites' names mean. The island's sheets are `island.SHEET`.

To change the art:

- Edit a sprite in `grids/`, and rebuild. `@name` starts a grid, and `@name outline` outlines it.
  Each character is a key of `palette.py`, `.` is clear, and frames stand side by side. Code reads
  a grid with `grid("FILE/name")` or `frames("FILE/name")`.
- Add a sheet as a module in `sheets/` with `sprites() -> dict[str, Entry]`. Make the entries with
  the functions of `entry.py`.
- Add a building to `sheets/buildings.py`. If you draw it on a `Site` with the parts in
  `building/`, it gets its snow in winter.
- Add a villager as `grids/person_NAME.txt`, and return `people.villager("NAME")` from a sheet.
- Each room in `lighthouse/` is one picture with its furniture painted in. Keep that furniture on
  the level's solid tiles.
- To replace a sheet with a painted one, overwrite its PNG and index, and delete its module. A
  build replaces a sheet that was edited by hand only with `--force`.

The seasons, the night and the waves are derived from other sheets, so rebuild every sheet after
changing a tree, a house or the ground.

To draw in the same style:

- Use only the palette's colours, fully clear or fully solid.
- Light comes from the top left. Draw fills, and let code outline them in their darkest tone.
- Use grids for faces and anything under 24 px. Build larger things from small grids, in code.
- Keep ground quiet, with a flat colour and a few marks. Paint tiles oversize and crop them, so
  that their edges join. Wet soil must be two steps darker than dry.
- Draw a tree's upper lobes first, so that bright tops meet dark undersides.
- Give similar things different silhouettes. Colour alone does not tell a hoe from an axe.
- Snow on a thing must be a step darker than snow on the ground.
- Judge a sprite on the ground that it will stand on, beside its neighbours.
"""
