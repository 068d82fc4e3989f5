speaker-pip = 小满
friend-pip = 小满
    .description = 海婶的孙女，九岁。你说的话，她正在记。
pip-hello = 观察一：你是新来的。观察二：你踩着我的实验了。我叫小满。这是大名，请不要加“小朋友”。
order-pip_bait = 喂海鸥用。奶奶的鱼它不吃，它也吃腻了。
order-pip_shells = 测量用。量完放回海里，并告知本人结果。
order-pip_string = 本人需要搓绳子。理由见附录。
order-pip_rations = 野外考察口粮。不是零嘴。
