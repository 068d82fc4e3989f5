speaker-furniture_seller = Mr Mu
friend-furniture_seller = Mr Mu
    .description = Sells furniture, and has a maxim for each piece. Nobody has seen him sit.
order-furniture_seller_wood = Every tree has a table in it, sir. Kindly let some out.
order-furniture_seller_wool = A sofa is judged by what it does not show.
order-furniture_seller_oil = For the walnut. It has been looking tired, and people talk.
order-furniture_seller_lunch = A luncheon with corners, that leaves no crumbs.
