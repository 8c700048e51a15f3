truck-title = Truck Haul
truck-tagline = Race your load to town
truck-level-00-highmoor = Highmoor
truck-level-00-highmoor-note = Eight towns
truck-level-01-greenvale = Greenvale
truck-level-01-greenvale-note = Five towns
truck-level-summary = { $towns } towns, { $roads ->
        [one] 1 road
       *[other] { $roads } roads
    }
truck-save-summary = { $jobs ->
        [one] 1 job
       *[other] { $jobs } jobs
    }, { $money } coins

## Prompts

truck-lesson-drive = { $device ->
        [touch] Hold Go to drive. To steer, slide the wheel or hold an arrow.
       *[desktop] Drive with W A S D or the arrow keys.
    }
truck-lesson-buttons = { $device ->
        [touch] Hold Go to drive, and an arrow to steer.
       *[desktop] Drive with W A S D or the arrow keys.
    }
truck-lesson-tilt = { $device ->
        [touch] Hold Go to drive. To steer, turn the device like a wheel.
       *[desktop] Drive with W A S D or the arrow keys.
    }
truck-lesson-services = Stop at a pump for fuel, and at a shop for repairs and better trucks.
truck-lesson-market = Each delivery wins you some of the market. Become the largest firm!
truck-lesson-route = Follow the amber route on the map. First to arrive is paid the most.
truck-lesson-brake = { $device ->
        [touch] Brake for sharp bends: crashes spoil the cargo. Tap D to reverse.
       *[desktop] Brake with S for sharp bends: crashes spoil the cargo. Hold S to reverse.
    }
truck-lesson-rescue = { $device ->
        [touch] If you ever get stuck, SOS puts you back on the road.
       *[desktop] If you ever get stuck, R calls a rescue. C changes the camera and M the map.
    }

## Driving

truck-throttle = Go
truck-brake = Brake
truck-gear-forward = D
truck-gear-reverse = R
truck-speed = { $speed } km/h
truck-place = { $place } of { $racers }
truck-metres = { $metres } m
truck-kilometres = { $kilometres } km
truck-seconds = { $seconds } s
truck-go = Go!
truck-via = via { $town }
truck-wrong-way = Wrong way
truck-turn-now = Now
truck-turn-left = Turn left
truck-turn-right = Turn right
truck-turn-straight = Straight on
truck-stuck = { $device ->
        [touch] Stuck? Tap D to reverse, or SOS
       *[desktop] Stuck? Hold S to reverse, or press R
    }
truck-overtook = { $place ->
        [1] In the lead!
        [2] 2nd!
        [3] 3rd!
       *[other] { $place }th!
    }
truck-arrived = Arrived!
truck-cargo-lost = -{ $percent }%
truck-rescue = SOS
truck-rescue-for = Rescue for { $fee }
truck-rescue-on-credit =
    Rescue for { $fee }
    ({ $owed } on credit)
truck-rescued = { $fee ->
        [0] Back on the road
       *[other] Back on the road, for { $fee } coins
    }
truck-refused-loaded = Deliver this load first
truck-refused-no-depot = Loads are taken at a depot
truck-refused-no-load = That load is not on offer
truck-refused-held = No rescue is needed at a depot
truck-refused-sunk = The truck has sunk. Call a rescue.
truck-refused-overturned = The truck has overturned. Call a rescue.
truck-refused-wrecked = The truck is wrecked. Call a rescue.
truck-refused-dry = The tank is empty. Call a rescue.
truck-refused-too-large = That load needs a larger truck
truck-refused-no-station = Stop at a fuel station first
truck-refused-no-shop = Stop at a repair shop first
truck-refused-no-money = Not enough money
truck-refused-not-needed = The truck has no need of that
truck-refused-controls = The controls do not go that far

## The top bar and the menu

truck-no-figure = –
truck-rescued-on-credit = Charged { $fee } coins. { $debt } more will come out of your pay.
truck-charged = Charged { $coins } coins
truck-traded-in = Traded in. The change is yours.
truck-news-via = To { $town } via { $via }
truck-news-onward = Now on to { $town }
truck-news-low-fuel = Low on fuel: find a station
truck-news-damaged = Badly damaged: find a shop
truck-news-sunk = The truck has sunk
truck-news-overturned = The truck has overturned
truck-news-dry = Out of fuel
truck-news-wrecked = The truck is wrecked

## The map

truck-legend-you = You
truck-legend-rival = Rival
truck-legend-truck = Truck
truck-legend-town = Town
truck-legend-station = Fuel
truck-legend-shop = Shop
truck-legend-closed = Closed

## Side panels

truck-station-tab = Fuel
truck-station-title = Fuel station
truck-station-hint = Drive off when done
truck-tank = { $litres } of { $tank } L
truck-buy-fuel = Fill up
truck-buy-fuel-all = { $litres } L, to a full tank
truck-buy-fuel-some = { $litres } L, as far as the money goes
truck-buy-fuel-done = The tank is full
truck-shop-tab = Shop
truck-shop-title = Repair shop
truck-shop-hint = Drive off when done
truck-buy-repair = Repair
truck-buy-repair-all = +{ $percent }%, as good as new
truck-buy-repair-some = +{ $percent }%, as far as the money goes
truck-buy-repair-done = Nothing to mend
truck-upgrade-level = { $level } of { $most }
truck-buy-upgrade-done = The best there is
truck-buy-engine = Engine
truck-buy-engine-gain = Pulls harder and goes faster
truck-buy-brakes = Brakes
truck-buy-brakes-gain = Stop sooner
truck-buy-tank = Tank
truck-buy-tank-gain = Holds more fuel
truck-buy-bumper = Bumper
truck-buy-bumper-gain = Crashes do less harm
truck-dealer-tab = Trucks
truck-dealer-title = Trucks for sale
truck-dealer-hint = Larger loads pay more
truck-dealer-yours = Yours
truck-dealer-owned = This is the truck that you drive.
truck-dealer-trade-in = This is after a trade-in of { $coins } for your truck and its upgrades.
truck-dealer-buy = Buy for { $coins }
truck-dealer-change = { $coins } back
truck-dealer-swap = Swap, and get { $coins }
truck-dealer-back = Back
truck-market-tab = Market
truck-market-title = The market
truck-market-hint = Who hauls the most
truck-market-goal = Your goal: the largest share. Every delivery adds to yours.
truck-market-won = You have won the market. Can you keep it?

## Depots

truck-offers-tab = Loads
truck-offers-title = Depot
truck-offers-hint = Pick a load to haul
truck-way = { $town }, { $distance }
truck-way-via = { $town } via { $via }
truck-needs = Needs: { $truck }
truck-fits-none = Fits no truck
truck-bulk = { $tonnes } t · { $volume } m³
truck-sturdy = Sturdy
truck-delicate = Delicate
truck-fragile = Fragile
truck-cargo-hay = Hay bales
truck-cargo-apples = Apples
truck-cargo-milk = Milk
truck-cargo-eggs = Eggs
truck-cargo-fish = Fresh fish
truck-cargo-oil = Oil drums
truck-cargo-china = Fine china
truck-cargo-logs = Logs
truck-cargo-furniture = Furniture
truck-cargo-pipes = Steel pipes
truck-cargo-bricks = Bricks
truck-cargo-glass = Sheet glass
truck-cargo-cheese = Cheese
truck-cargo-flowers = Flowers
truck-cargo-wool = Wool
truck-cargo-coal = Coal
truck-cargo-steel = Steel beams
truck-cargo-televisions = Televisions
truck-cargo-pianos = Pianos
truck-cargo-medicine = Medicine
truck-kind-van = Van
truck-kind-pickup = Pickup
truck-kind-flatbed = Flatbed
truck-kind-hauler = Hauler
truck-kind-artic = Articulated lorry
truck-part-engine = Engine
truck-part-brakes = Brakes
truck-part-tank = Tank
truck-part-bumper = Bumper
truck-firm-player = You
truck-firm-bluebird = Bluebird
truck-firm-evergreen = Evergreen
truck-firm-plum = Plum & Sons

## Results

truck-result-first = First to deliver!
truck-result-market = You lead the market!
truck-result-delivered = Delivered
truck-result-late = Too late
truck-result-ruined = The cargo is ruined
truck-result-place = Place
truck-result-time = Time
truck-result-cargo = Cargo intact
truck-result-pay = Pay
truck-result-share = Your share of the market
truck-result-pay-owed = Pay ({ $repaid } was owed)
truck-pay-of = { $pay } of { $reward }

## Bad maps

truck-fault-count = `{ $field }` must have from { $least } to { $most } entries, but has { $count }
truck-fault-name = a town's name must have from 1 to { $most } characters, on one line
truck-fault-style = there is no style of town `{ $name }`
truck-fault-cargo = there is no cargo `{ $name }`
truck-fault-truck = there is no truck `{ $name }`
truck-fault-town = there is no town `{ $name }`
truck-fault-twice = the id `{ $name }` is used twice
truck-fault-crowded = `{ $name }` is within { $metres } m of `{ $other }`
truck-fault-wet = `{ $name }` is within { $metres } m of water
truck-fault-close-points = two points in a row are within { $metres } m of each other
truck-fault-long-line = this is longer than { $metres } m
truck-fault-edge = the road swings out to the edge of the map at ({ $east }, { $south }); space its points more evenly
truck-fault-bend = the road bends on a radius of less than { $metres } m at ({ $east }, { $south })
truck-fault-far = `{ $name }` is more than { $metres } m by road from `{ $other }`, which is too far for one job
truck-fault-dangling = the road ends at `{ $name }`, which is no town or junction
truck-sign-fuel = Fuel
truck-sign-repair = Repairs
truck-sign-closed = Road closed
truck-fault-no-site = no road within { $metres } m has room for a forecourt: it needs a fairly straight stretch, clear of water, junctions and other services
truck-fault-loop = the road begins and ends at `{ $name }`
truck-fault-unreachable = no road leads from `{ $start }` to `{ $name }`
