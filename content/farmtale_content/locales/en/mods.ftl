mods-folder = Your mods folder is { $folder }
