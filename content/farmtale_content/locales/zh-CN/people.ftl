refused-not_a_gift = 这个送不出手，自己留着吧。
refused-already_gifted = 今天送过了，再送就像有求于人了。
refused-no_mail = 今天没有信，只有一只蜘蛛。
refused-not_asked_yet = 眼下还用不上这个。
refused-already_brought = 这样已经交过了。

key-slash = /
control-people = 乡亲
control-mail = 信件
control-orders = 委托
control-bundles = 清单
people-title = 乡亲
mail-title = 信件
orders-title = 委托
bundles-title = 清单

## Friends
do-knock = 敲门
do-gift = 送礼
do-gift_loved = 送礼：最爱
do-gift_liked = 送礼：喜欢
do-gift_neutral = 送礼：一般
do-gift_disliked = 送礼：不喜欢
do-tastes = 喜好明细
hud-birthday = { $name } · 今天过生日
notice-heart = 和{ $name }更熟了：♥ { $hearts }
notice-birthday = 今天是{ $name }的生日。
almanac-birthday = { $name }的生日
tip-loved-by = { $list }的最爱
tip-liked-by = { $list }喜欢
people-unknown = ？？？
people-unmet = 还不认识。据说打个招呼就行。
people-birthday = 生日：{ $season } { $day } 日
people-birthday-today = 今天过生日！
people-where =
    .standing = 这会儿在{ $place }
    .walking = 正在{ $place }走动
    .indoors = 在{ $place }的屋里，可以敲门
people-talk =
    .done = 今天聊过了
    .due = 今天还没聊
people-gift =
    .done = 今天送过了
    .due = 今天还没送
people-loved = 最爱
people-liked = 喜欢
people-neutral = 一般
people-disliked = 不喜欢
people-taste = { $taste }：{ $list }
people-no-taste = 还不知道

## Letters
do-read_letter = 读信
do-check_mail = 看看信箱
notice-letter = 信箱里有{ $name }的来信。
mail-none = 还没有信。来信的时候，信箱上的小旗会竖起来。
mail-opening = { $words }…
mail-from = { $name }的来信
mail-enclosed = 随信附有

## Orders
do-read_board = 看委托
do-deliver = 交货
do-decline = 撤下
tip-order = { $name }的委托（×{ $count }）
orders-none = 板上只剩几颗图钉。过一两天再来看看。
orders-wants = { $item } ×{ $count }
orders-carried = 身上有 { $count } 个
orders-no-hurry = 不限日子。货色越好，给得越多。
orders-away = 交货请到{ $place }的告示板。
orders-paid = { $name }付了 { $gold } 金币，还记你一份情。
orders-decline-ask = 撤下这张委托，给新的腾个地方？没人会介意的。

## Bundles
do-see_bundles = 看看缺什么
do-contribute = 交上
notice-bundle = “{ $name }”凑齐了
bundles-none = 眼下没什么大事要你张罗。且清闲着吧。
bundles-done = 凑齐了！
bundles-reward = 奖励：{ $what }
bundles-later = 还没到时候
bundles-any = { $name }（不限种类）
bundles-brought = 已交
bundles-carried = 带着 { $have } / { $count }
bundles-takes = 将交出
bundles-spoils = 这里还要{ $name }，交了这一项就不够了。还是要交吗？
bundles-such-as = 比如
bundles-away = 送到{ $place }
bundles-choose = { $brought ->
        [0] 任选 { $left } 样
       *[other] 再选 { $left } 样
    }
