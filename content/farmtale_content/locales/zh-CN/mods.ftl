mods-folder = 模组文件夹：{ $folder }
