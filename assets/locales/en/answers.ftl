## When a request can't be served

busy = I'm too busy just now, and nothing was changed. Please try again in a moment.
lane-yours = I am still working on your last export, replay or review. Try again when it has come.
uploads-refused = Discord isn't taking my files here just now. Please try again later.
option-missing = The option “{ $option }” is needed.
too-fast = That's too fast for me. Wait a few seconds, then try again.
restarting = I'm restarting, and nothing was changed. Please try again in a moment; your clock will be put back.
not-saved = I couldn't save that, so nothing was changed. Please try again shortly; clocks stand still while I can't save.
fault = Sorry, something went wrong on my side. /board shows how your table stands.
repeated = That has been done already. /board shows how the table stands.
stale = That button was out of date, so nothing was played. Use the latest board.
set-aside = Sorry, this table has been set aside after a fault. It counts for nothing; start another with /play.
unknown-command = I don't know that command. /help shows how to start.
servers-only = That works in a server's channel, not in a DM.
move-too-long = A move has at most { $most } characters.

## Which table

no-such-table = There is no such table here. Pick one from the suggestions, or see /tables and /history.
no-table-of-yours = You aren't playing at a table here. Start one with /play or /join; /games lists your tables elsewhere.
no-open-table = There is no open table here. Start one with /play.
no-match-yet = You haven't finished a match here yet. Start one with /play.
match-unfinished = That match is still being played. This works once it is over.
which-table = Which table do you mean? Tap it, or name it in the “table” option.
which-table-typed = Which table do you mean? Name it in the “table” option.

## At a table

ask-resign = Resign this match?
ask-abort = Resign this match? Play has hardly begun, so it will count for nothing.
hint = 💡 Try **{ $action }**. { $reason }
rematch-begun = The rematch has begun: [go to the board]({ $link }).

## Lists

tables-title = Tables in this room
games-title = Your tables
games-none = You aren't at any table. Start one with /play in a server.
list-waits-for-you = **waiting for you**
list-seats = { $taken } seated, { $free } free
list-playing = playing
list-join = Join { $table }
list-ready = Ready: { $table }
list-open = Open { $table }
list-watch = Watch { $table }

## Help

help-title = Welcome to Turnhall
help =
    🎲 **/play** opens a table in this channel. Others press **Join**, or you can take on the computer.
    👆 Move by tapping the buttons under the board, or type **/move**.
    🔎 **/board** shows your board again, **/games** lists your tables, and **/rules** explains a game.
    💡 **/review** shows where a match was won and lost, **/study** is a board for trying moves, and **/puzzle** has new puzzles every day.
    🏆 Results go to **/leaderboard**, **/stats** and **/history**. Your own choices are under **/settings** and **/privacy**.
help-pick = Pick a game to start:
set-up-computers = Open a table for other people, or pick a level to play the computer.
button-open-table = Open a table
button-play = Play

## Layouts

layout-name = A name for it
layout-saved = Saved as “{ $name }”. While you set up, load it from More… or with /layout load.
layout-deleted = “{ $name }” has been deleted.
layout-unknown = You have no layout of that name. Pick one from the suggestions, or see /layout list.
layout-unnamed = Say which layout to load: by its name, as text, or as a file.
layout-bad-name = A layout's name has 1 to { $most } characters.
layout-not-now = A layout can be loaded only while you are setting up. To keep it for later, use /layout save.
layout-which-table = You are setting up at several tables. Name one in the “table” option.
layout-text-or-file = Give the layout either as text or as a file, not both.
layout-file-large = That file is too large for a layout, which has at most { $most } bytes.
layout-file-lost = I couldn't fetch that file. Please attach it again.
layouts-full = You can keep { $most } layouts. Delete one first, or save over one by using its name.
layouts-title = Your layouts:
layouts-none = You have no saved layouts. Make one here, or save one from More… at a table.
layout-line = **{ $name }** `{ $layout }`

## Rooms

room-title = This room
room-open = Open, for { $most ->
    [one] one table at a time
    *[other] up to { $most } tables at once
    }.
room-games = Games allowed
room-permitted = I have every permission that I need here.
room-lacking = ⚠️ I lack these permissions here: { $permissions }.
room-managers-only = That needs the Manage Channels permission here.
room-other = That table belongs to another room. Use /room there.
room-end-or-void = End a table or void a result, one at a time.
room-nothing-to-pick = There is none in this room.
room-pick-table = Which table should end? Its match will count for nothing.
room-pick-result = Which result should be voided?
ask-void = Void this result? The ratings will be worked out again without it, and it can't be brought back.
room-ended = **{ $name }** ended table { $id } ({ $table }). It counts for nothing.
room-voided = **{ $name }** voided the result of match { $id } ({ $table }). Ratings and records no longer count it.
threads-auto = from the second table at once
threads-always = for every table
threads-never = never
button-close-room = Close room
button-open-room = Open room
button-fewer-tables = Fewer tables
button-more-tables = More tables
button-end-table = End a table…
button-void = Void a result…
button-void-it = Void it
permission-view = View Channel
permission-send = Send Messages
permission-embed = Embed Links
permission-attach = Attach Files
permission-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads

## Settings and privacy

settings-title = Your settings
settings-explained = Tap one to switch it. Text boards take the place of pictures on your own cards; reminders ping you when a turn is waiting.
prefer-text-boards = Text boards
prefer-reminders = Turn reminders
prefer-invitations = Invitations
privacy-exported = Here is what I have stored about you. Of an unfinished match it holds your own view. If your matches are too many for one file, the oldest are listed by id, for /export.
ask-erase = Delete everything I have stored about you? You will resign your matches, and lose your ratings, records, layouts and settings in every server. Your opponents keep their matches, with your seat made anonymous. This can't be undone.
button-erase = Delete my data
privacy-erased = Your data has been deleted. Messages already posted on Discord stay there.

## Records

all-games = All games
period-all = All time
period-month = This month
tally = { $wins }W { $draws }D { $losses }L
points = { $points } { $halves ->
    [2] pt
    *[other] pts
    }
best-times = best times
leaderboard-all = Leaderboard
leaderboard-month = Leaderboard for { $month }
leaderboard-line = `{ $rank }` { $name } · { $figures }
leaderboard-own-line = `{ $rank }` **{ $name }** · { $figures } ◀
leaderboard-empty = **{ $game }** · no results yet
leaderboard-no-modes = { $game } has one leaderboard, so leave out “mode”.
leaderboard-provisional = Rated matches between people. A rating with ? is provisional.
leaderboard-points = Rated matches this month (UTC): a point for a win, half for a draw.
stats-title = { $name }'s record
stats-rated = Rating **{ $rating }** · { $tally }
stats-streaks = Wins in a row: { $now } now, { $best } at best
stats-rival = Against { $name }: { $tally }
stats-casual = Unrated: { $tally }
stats-computer = Against the computer ({ $level }): { $tally }
stats-together = Cleared { $cleared } of { $matches }
stats-best = Best time, { $level }
stats-chart =
    { $game }: the rating went from { $first } to { $last } over the last { $matches ->
        [one] match
       *[other] { $matches } matches
    }.
button-history = History
history-title = { $name }'s matches
history-none = There are no finished matches to show here yet. Start one with /play.
history-match = `{ $number }` { $table }
history-replay = Replay { $number }
history-review = Review { $number }
history-export = Export { $number }
replay-alt = An animation of the whole match, move by move: { $table }.
replay-step = Position { $step } of { $last }
button-step = Step through
done-on-board = ✓ Done. The board above shows it.
played-on = Play goes on.
room-clock = default
rules-chance = 🔒 Chance can be checked. The commitment under the board is the fingerprint of a secret that is fixed before play and shown at the end; `turnhall verify` checks an exported match against it.
