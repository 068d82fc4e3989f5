refused-not_a_gift = 这个送不出手，自己留着吧。
refused-already_gifted = 今天送过了，再送就像有求于人了。
refused-no_mail = 今天没有信，只有一只蜘蛛。
refused-not_asked_yet = 眼下还用不上这个。
refused-already_brought = 这样已经交过了。
