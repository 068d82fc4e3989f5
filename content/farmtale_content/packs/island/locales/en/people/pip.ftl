speaker-pip = Pip
friend-pip = Pip
    .description = Auntie Hai's granddaughter. She is nine, and is writing this down.
pip-hello = Observation one: you are new. Observation two: you are standing on my experiment. I am Pip. It is not short for anything; it is concise.
order-pip_bait = For the gull. He will not take Grandmother's. He has had enough of them too.
order-pip_shells = For measuring. They will be returned to the sea with their results.
order-pip_string = I require string. The reason is in an appendix.
order-pip_rations = Field rations. They are not a snack.
