friend-wuning = Wuning
    .description = Your landlady, who reads. At home in Silver Mist by day, and at the overlook after dark.
order-wuning_flowers = For pressing. They keep better with me once they are already flat.
order-wuning_soup = For the pot. Grown by somebody else, for safety.
order-wuning_honey = I have been told to say something sweet occasionally. This seems easier.
order-wuning_tea = We are getting through a surprising amount of tea.
