duel-level-01-sandy-cove = Sandy Cove
duel-level-02-sunset-stacks = Sunset Stacks
duel-level-03-drifting-floes = Drifting Isles
duel-level-04-wreck = The Wreck
duel-level-05-castle = Castle Keep
duel-level-06-whale = Whale of a Time
duel-level-07-caverns = Arches and Caverns
duel-level-08-teapot = Storm in a Teacup
duel-level-09-dragon = Sea Dragon
duel-theme = { $theme ->
    [beach] Beach
    [desert] Desert
    [polar] Ice
    [mountain] Mountains
   *[other] Any coast
}
duel-map-drawn = { $place }, { $width } by { $height }
duel-map-generated = { $place }, { $width } by { $height }, new each time

duel-fault-theme = there is no theme `{ $theme }`; there are { $themes }
duel-fault-outlines = a map may have at most { $most } outlines
duel-fault-corners = this outline has { $count } corners, but must have from 3 to { $most }
duel-fault-far-corner = the corner ({ $x }, { $y }) lies more than { $most } pixels outside the map
duel-fault-coast = the ground is too intricate: its edges may be { $most } pixels long in all
duel-fault-no-room = the map has too little dry, level ground for { $count } fighters to stand apart
duel-fault-no-ground = the picture has no ground: draw it in black on white, or in any colour on a clear background
duel-fault-thin-ground = the picture has no ground thick enough to stand on: fill its shapes with black
duel-fault-no-air = the picture has no air: leave the sky white or clear
