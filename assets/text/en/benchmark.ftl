benchmark-title = Benchmark
benchmark-run = Run
benchmark-again = Run again
benchmark-about = Plays the busiest scene of each game at your quality setting, which takes about two minutes. Your games and records are not touched.
benchmark-in-game = The benchmark runs only from the main menu, so that your game stays as it is.
benchmark-progress = Benchmark { $number } of { $count }: { $game }
benchmark-cancelled = The benchmark was cancelled.
benchmark-ended-early = the benchmark's scene ended before its time

benchmark-fps = Frames
benchmark-fps-unit = a second
benchmark-slow = Slow 1%
benchmark-slow-unit = ms
benchmark-update = Update
benchmark-update-unit = ms
benchmark-calls = Draw
benchmark-calls-unit = calls
benchmark-triangles = Triangles
benchmark-triangles-unit = × 1,000
benchmark-memory = Memory
benchmark-memory-unit = +MB
benchmark-budget = Budget
benchmark-least = min { $limit }
benchmark-most = max { $limit }
benchmark-missed = MISSED { $figure }
benchmark-unmeasured = –

benchmark-device = Fivefold { $version } on { $gpu }
benchmark-no-gpu = no GPU
benchmark-settings = Screen { $screen } · 3D { $picture } · { $quality } quality · view { $view } · cap { $cap } fps
benchmark-filed = { $device ->
        [phone] Saved in Downloads as “{ $name }”
       *[desktop] Saved in the data folder as “{ $name }”
    }
benchmark-not-filed = Could not be saved: { $cause }
