level-post_road = Old Post Road

look-road-signpost = West: Silver Mist. East: the village. Underneath, in pencil: “Further than it looks.”
look-road-first-milestone = One mile from home. It's the furthest I've ever carried a hoe.
look-road-last-milestone = The moss has eaten the number. I'll take that as “nearly there”.
look-road-shrine = The little god of travellers, in a hand-knitted scarf. He's never been anywhere.
look-road-ruin = The old post house. Only the swallows still make deliveries here.
look-road-parapet = I drop a twig in and run to the other side. It wins.
look-road-campfire = Someone left it burning for whoever came next. That's me!
look-road-rabbit = We have agreed that I can't see him.
