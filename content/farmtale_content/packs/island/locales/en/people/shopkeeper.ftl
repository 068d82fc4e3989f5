speaker-shopkeeper = Auntie Hai
friend-shopkeeper = Auntie Hai
    .description = Keeps the village store. The crosser she is with you, the heavier your basket.
order-shopkeeper_greens = Anything without a face, dear. I've been gutting since five.
order-shopkeeper_eggs = Pip has numbered all of ours, and now I'm not allowed to break them.
order-shopkeeper_racks = For another drying rack. Don't ask me what for.
order-shopkeeper_table = Nineteen to supper, and each says he's only stopping a minute.
