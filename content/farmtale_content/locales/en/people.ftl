refused-not_a_gift = That is no present. Better keep it.
refused-already_gifted = One present a day. More would look like a plot.
refused-no_mail = Nothing today but a spider.
refused-not_asked_yet = Nobody has asked for that yet.
refused-already_brought = That has been brought already.
