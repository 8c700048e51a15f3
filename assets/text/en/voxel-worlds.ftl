voxel-kind-gathering = Gathering
voxel-kind-gathering-note = Endless: dig, craft and explore
voxel-kind-creative = Creative
voxel-kind-creative-note = Endless: every block, and flight
voxel-about-gathering = Day { $day }, { $goals ->
        [one] 1 goal
       *[other] { $goals } goals
    }, { $dug } dug
voxel-about-creative = Day { $day }, { $placed } placed

# A suggested name is one word of each list, and at most 24 characters.
voxel-name = { $quality } { $place }
voxel-name-qualities =
    Amber Birch Breezy Cedar Cherry Clover Copper Crystal Fern Golden Hazel Hidden
    Honey Lantern Maple Misty Mossy Otter Pebble Poppy Quiet Silver Sunny Willow
voxel-name-places =
    Bay Brook Cove Creek Dale Falls Fields Glade Glen Grove
    Haven Heath Hills Hollow Peaks Ridge Shores Springs Vale Woods
