# These take the place of the desktop's wording.
about-folder = 存档和设置保存在这个浏览器里。想留一份副本，请在“读取存档”中导出存档。网站所含作品的许可协议见 licences.txt。
notice-not-saving = 无法保存：浏览器的存储空间已满或被禁用。
credits-saved-at = 农场的动图已放进你的下载文件夹：
saves-exported = 存档已放进你的下载文件夹。在别处的 Farmtale 中导入它，就能接着玩。
saves-import-how = 把存档文件拖到这个页面上。

browser-too-long = 这个文件处理了一分钟还没有结束，已经放弃。
browser-not-keeping = 浏览器的存储空间已满或被禁用，进度只能保留到标签页关闭。请在“读取存档”中导出存档，把它带走。想腾出空间，可以删除一个存档，再清空“已删除的存档”。

page-loading = 正在加载农场…
page-turn = 请把手机横过来玩。
page-unfit = 这个浏览器无法运行 Farmtale。游戏需要 JavaScript、WebAssembly 和 WebGL 2，请使用较新的 Chrome、Edge、Firefox 或 Safari。
page-unserved = Farmtale 不能直接作为文件打开，请把这个文件夹放到网页服务器上。
page-unloaded = Farmtale 加载失败，请检查网络连接。
page-elsewhere = Farmtale 已在另一个标签页中打开，已存好的存档都在那里。
page-unstored = 最近的进度没能存下来。离开这个页面之前，请先把它下载下来。
page-crashed = Farmtale 遇到错误，只能停止。
page-unwatched = 这个链接里的记录无法观看。
page-overlong = 这个文件处理了一分钟还没有结束，Farmtale 已经停下。
page-here = 在这里玩
page-again = 重新加载
page-save = 下载存档
page-log = 下载记录
page-licences = 许可协议
