do-forage = Gather

hud-tide-open = { $way } open until { $time }
hud-tide-shut = { $way } opens at { $time }
hud-tide-days = { $way } opens { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }
hud-tide-closing = { $way } closes in { $minutes } min
hud-tide-coming = Tide here in { $minutes } min

notice-washed-back-1 = The sea sees you home. Nothing lost but dry socks.
notice-washed-back-2 = The tide wants its floor back, and is very polite about it.
notice-washed-back-3 = Set down gently, pockets and all. It will be out again later.
notice-washed-back-4 = A free ride to dry land. The ferry had better look out.

almanac-low =
    .lowest = Low water { $time } · very low
    .low = Low water { $time } · middling
    .slight = Low water { $time } · slight
almanac-way-open = { $way } open
almanac-new-moon = New moon
almanac-full-moon = Full moon
almanac-spring-tides = The lowest tides
almanac-moon-key = Tides are lowest at new and full moon
