app-name = Fivefold
app-tagline = Five games. No ads, no accounts.

menu-play = Play
menu-continue = Continue
menu-stars = { $earned } of { $most } stars
menu-record = Won { $won } of { $finished }
menu-exit = Exit
menu-exit-question = Leave Fivefold? Your games are saved as you go.
menu-exit-unsaved = Your latest play could not be saved. Make room on the storage, or exit and lose it.

game-in-play = Games in play
game-worlds = Your worlds
game-none = Whatever you begin is saved by itself, and waits for you here.
game-add-level = Add a level file
game-own-levels =
    Put its file in this folder, and open this panel again:
    { $folder }
game-tab-campaign = Campaign
game-tab-endless = Endless
game-tab-own = My levels
game-tab-maps = Maps
game-tab-missions = Missions
game-tab-own-maps = My maps
game-tab-in-play = In play
game-locked = Win { $level } first
game-endless-note = A new map every time. How long can you hold out?
game-new-level = Make a new level
game-draft = Unsaved draft
game-seed = Seed
game-seed-title = Seed of the next game; empty for any
game-seed-digits = A seed is made of digits only
game-seed-too-large = That seed is too large
game-saved-title = { $level }, { $age }
game-delete = Delete
game-delete-question = Delete { $level } ({ $summary })? It cannot be brought back.

age-now = just now
age-minutes = { $count } min ago
age-hours = { $count } h ago
age-days = { $count ->
    [one] yesterday
   *[other] { $count } days ago
}

difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard

crash-title = Sorry, Fivefold crashed
crash-in-game = Your game of { $game } can go on from its last save.
crash-on-opening = It was opening your game of { $game }. If that happens again, tap the game's card to begin another or to delete that one.
crash-set-aside = It was reading a save. That file was set aside, and the one before it is used if there is one.
crash-elsewhere = Your saved games are still there.
crash-report = Nothing was sent anywhere. The report is in { $file }
number-percent = { $percent }%
number-thousands = { $thousands }k

dialog-ok = OK
dialog-cancel = Cancel
keypad-space = Space
keypad-full = There is room for { $most } characters

pause-title = Paused
pause-about = { $level } · seed { $seed }
pause-about-difficulty = { $level } · { $difficulty } · seed { $seed }
pause-about-draft = Your draft is kept until you save or delete it
pause-to-editor = Editor
pause-resume = Resume
pause-save = Save
pause-saved = Saved
pause-load = Load
pause-loaded = Loaded
pause-load-question = Go back to your last save? What you did since is lost.
pause-restart = Restart
pause-restart-question = Give up this game and start again?
pause-abandon = Abandon
pause-abandon-question = Abandon this game? It counts as lost.
pause-new-world = New world
pause-new-world-question = Begin a new world? This one is kept, among your worlds in the main menu.
pause-lessons = Show tips
pause-leave = Main menu

lessons-skip = Skip
lessons-skip-by-key = X to skip

results-best = Your best
results-new-best = A new best!
results-again = Play again
results-join = Join the next game
results-meet-anew = Meet in a new room
results-next = Next level
results-next-mission = Next mission
results-carry-on = Carry on

settings-title = Settings
settings-music = Music
settings-effects = Sounds
settings-scale = Interface size
settings-margin = Safe margin
settings-quality = Quality
settings-quality-low = Low
settings-quality-medium = Medium
settings-quality-high = High
settings-quality-lowered = Fivefold stopped while drawing at high quality, so the quality is now low. You can change it in the settings.
settings-frames = Frame rate
settings-frames-30 = 30 fps
settings-frames-60 = 60 fps
settings-left-handed = Left-handed
settings-vibration = Vibration
settings-overlay = Frame overlay
settings-page-general = General
settings-page-voxel = Voxel World
settings-page-truck = Truck Haul
settings-steering = Steer by
settings-steering-buttons = Buttons
settings-steering-buttons-note = Hold the left or the right arrow, or rock a thumb between them.
settings-steering-wheel = Wheel
settings-steering-wheel-note = Slide a thumb left or right. The wheel centres itself when you let go.
settings-steering-tilt = Tilt
settings-steering-tilt-note = Turn the device like a wheel. One that cannot sense tilt keeps the wheel on its screen.
settings-steering-keys = A keyboard always works too.
settings-touch-look = Look by touch
settings-mouse-look = Look by mouse
settings-distance = View distance
settings-auto-jump = The stick jumps up steps

overlay-frames = { $current } fps, mean { $mean }
overlay-draw-calls = { $used } / { $most } draw calls
overlay-triangles = { $used }k / { $most }k triangles
overlay-resident = { $used } MB in all
overlay-memory = +{ $used } / { $most } MB

about-title = Fivefold { $version }
about-text = Five games in one free app, with no ads, no accounts and no tracking. Nothing leaves this device unless you play together. Fivefold is open source, under the MIT licence.
about-licences = Built with these libraries and fonts
