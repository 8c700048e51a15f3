## The characters

duel-name-captain = Captain
duel-name-nipper = Nipper
duel-name-sandy = Sandy
duel-name-barnacle = Barnacle
duel-name-admiral = Admiral
duel-name-chips = Chips
duel-name-squawk = Squawk
duel-name-doris = Doris
duel-name-prince = Prince
duel-name-lily = Lily
duel-name-hopkins = Hopkins
duel-name-wart = Wart
duel-name-skipper = Skipper
duel-name-pearl = Pearl
duel-name-blubber = Blubber
duel-name-maestro = Maestro

## Words in the world

duel-burst = { $pick ->
    [0] BOOM!
    [1] KA-BLAM!
    [2] WHUMP!
   *[other] KRA-KOOM!
}
duel-dud = Pfft.
duel-snore = z

## What a crab says. Each line is one remark, and an occasion may have any number.

duel-say-crab-ready =
    Claws up!
    Let's get cracking.
    Sideways, march!
    This is our beach.
    Feeling snappy.
    All hands! All eight!
duel-say-crab-weary =
    Bit of a soft shell today.
    Held on by seaweed.
    Still got one good claw.
    I've been worse. Boiled.
duel-say-crab-hurt =
    Me shell!
    Oof!
    That pinched!
    Right in the legs!
    I just had that polished!
    Now I'm crabby.
duel-say-crab-missed =
    A warning shot.
    I blame the wind.
    No thumbs, you see.
    Oh, barnacles.
    I aim sideways too.
    That sand had it coming.
duel-say-crab-glee =
    Cracked it!
    Snip snap!
    Pinch me!
    Shell shocked, are we?
    Put that in your bucket.
    Bullseye, me hearty!
duel-say-crab-shame =
    Nobody saw that.
    I'm always this red.
    Wrong end, wrong end.
    Is there a rock to hide under?
duel-say-crab-betrayed =
    Mutiny!
    Same bucket, you fool!
    Count my legs. I'm yours!
    That's plain shellfish.
duel-say-crab-fear =
    Scuttle! Scuttle!
    Is that ticking?
    Not the pot!
    Mummy!
duel-say-crab-drowned =
    I forgot how!
    I'm a land crab!
    Blub.
    Going home early.
duel-say-crab-farewell =
    Serve me with lemon.
    Tell the tide I tried.
    I'm all cracked up.
    Mind my bucket.
duel-say-crab-won =
    Kings of the castle!
    Do the sidestep!
    Let's shellebrate!
    A round of a-claws!
duel-say-crab-found =
    Treasure!
    Salvage rights!
    Finders, pinchers.
    Just my size.
duel-say-crab-rest =
    Tide's out. So am I.
    Moulting. Don't look.
    Tea break. Ship's rules.
    Go on, have a free one.

## What a gull says. Each line is one remark, and an occasion may have any number.

duel-say-gull-ready =
    Mine! Mine!
    Hand over the chips.
    Look out below!
    Too full to fly.
    I'll wing it.
    Nice hat. Hold still.
duel-say-gull-weary =
    Running on crumbs.
    More gap than feather.
    I need a sit and a chip.
    Just a flesh wing.
duel-say-gull-hurt =
    Squawk!
    My feathers!
    Not the beak!
    How rude!
    I dropped my chip!
    Fowl play!
duel-say-gull-missed =
    Meant to do that.
    Sun in my eyes.
    Who moved it?
    Just scaring you.
    I never miss a car.
    Greasy wings.
duel-say-gull-glee =
    Splat!
    That's good luck, that is.
    Special delivery!
    Ha! Ha! Ha! Ha!
    Salt with that?
    Right on the picnic!
duel-say-gull-shame =
    A pigeon did it.
    Egg on my face.
    Bird brain. Sorry.
    Don't tell the pier.
duel-say-gull-betrayed =
    We shared a bin!
    Wrong flock!
    Is this about the chip?
    I know where you nest.
duel-say-gull-fear =
    That's no egg!
    Flap! Flap!
    Duck! No, gull!
    I'm too loud to die!
duel-say-gull-drowned =
    I thought we floated!
    Too many chips...
    Glug.
    Man overbird!
duel-say-gull-farewell =
    One last chip...
    Off to the big pier.
    I regret no sandwich.
    Stuff a pillow with me.
duel-say-gull-won =
    Chips all round!
    Top of the pecking order!
    All mine! All mine!
    Shake a tail feather!
duel-say-gull-found =
    Is it chips?
    Stolen fair and square.
    Mine!
    Better than a bin.
duel-say-gull-rest =
    Ooh, is that a sandwich?
    Preening. Do carry on.
    Back after lunch.
    Lovely view from here.

## What a frog says. Each line is one remark, and an occasion may have any number.

duel-say-frog-ready =
    Hop to it!
    For pond and country!
    Ribbit and weep.
    I was a prince, you know.
    Time flies. Yum.
    Warts and all!
duel-say-frog-weary =
    About to croak.
    No spring left in me.
    Greener than usual.
    On my last legs. Tasty ones.
duel-say-frog-hurt =
    Me legs!
    Rrribbouch!
    I bit my tongue!
    Hopping mad now!
    That'll leave a wart.
    Unhand my spawn!
duel-say-frog-missed =
    A fly distracted me.
    Slippery fingers.
    Pond-erous.
    My eyes point sideways.
    Should have used the tongue.
    Just making a pond.
duel-say-frog-glee =
    Toad you so!
    Kiss that!
    Swamped!
    Like a fly on a log.
    Ribbiting stuff!
    Splendid splat!
duel-say-frog-shame =
    I was a tadpole last week.
    Frog in my trigger.
    Back under the log.
    A royal blunder.
duel-say-frog-betrayed =
    We were spawn together!
    You utter toad!
    Green means friend!
    Off my lily pad. For ever.
duel-say-frog-fear =
    Leap! Leap!
    That's no fly!
    Gulp.
    Is it getting warm?
duel-say-frog-drowned =
    Salt water?!
    Wrong pond!
    Plop.
    I miss my gills.
duel-say-frog-farewell =
    Well, I've croaked.
    Not even one kiss...
    Leave my legs alone.
    To the great lily pad.
duel-say-frog-won =
    Hoppily ever after!
    Flies on me!
    Big frogs, small pond!
    Everybody, the chorus!
duel-say-frog-found =
    Any flies in it?
    Fit for a prince.
    Sticky fingers!
    Hoppy birthday to me!
duel-say-frog-rest =
    Shh. A fly.
    Hibernating. Five minutes.
    A prince lets you go first.
    This log is so comfy.

## What a seal says. Each line is one remark, and an occasion may have any number.

duel-say-seal-ready =
    Showtime!
    Arf arf, aim!
    For my next trick...
    Will work for herring.
    Flippers ready!
    Make way for the belly.
duel-say-seal-weary =
    Feeling deflated.
    The show must go on.
    Down to my last blubber.
    Send herring.
duel-say-seal-hurt =
    Arf!
    Me whiskers!
    Still wobbling!
    Right in the blubber!
    But I'm adorable!
    Everyone's a critic.
duel-say-seal-missed =
    That was the rehearsal.
    Flippers. You try it.
    Do I still get a fish?
    Hold your applause.
    Better with a ball.
    Oh, sardines.
duel-say-seal-glee =
    Ta-daa!
    Sealed and delivered!
    I'll clap for myself.
    On the nose!
    Fish, please!
    Seal of approval!
duel-say-seal-shame =
    My lips are sealed.
    All part of the act.
    No fish for me.
    Look at my big sad eyes.
duel-say-seal-betrayed =
    Stop upstaging me!
    You great walrus!
    I lent you a herring!
    Out of the club!
duel-say-seal-fear =
    I'm not balancing that!
    Wobble away!
    Not in the script!
    Orca! No, worse!
duel-say-seal-drowned =
    I only do pools!
    Where's my rubber ring?
    Bloop.
    Exit, stage down.
duel-say-seal-farewell =
    That seals it.
    No encore.
    Keep my ball warm.
    And... curtain.
duel-say-seal-won =
    Encore! Encore!
    Clap, everybody, clap!
    Herring for all!
    We're here all week!
duel-say-seal-found =
    Smells of fish!
    A gift from a fan!
    New props!
    For me? Arf!
duel-say-seal-rest =
    Interval!
    Basking. Do not disturb.
    I'm a banana. Zzz.
    Your turn in the spotlight.
