speaker-clockkeeper = 钟先生
friend-clockkeeper = 钟先生
    .description = 管钟楼，也编潮汐表。有问必答，只是总慢一问。
order-clockkeeper_oil = 是，确实有点响。（答上月诸位所问。）
order-clockkeeper_eggs = 每早一个。我拿煮蛋来对钟。
order-clockkeeper_clams = 此物随潮开合。想请几位同行来核对。
order-clockkeeper_peaches = 要是能挑，请给晚熟的。
