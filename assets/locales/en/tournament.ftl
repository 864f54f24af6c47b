## Formats and tie-breaks

tournament-title = { $game } { $format }
tournament-league = { $game } league ({ $format })
format-swiss = Swiss
format-round-robin = Round-robin
format-knockout = Knockout
format-arena = Arena
format-swiss-about = Everyone plays every round, against someone who has scored about the same, and no two meet twice. A win or a bye scores 1, a draw ½.
format-round-robin-about = Everyone meets everyone. A win scores 1, a draw ½. Whoever forfeits over half their games is struck out, and those games count for nobody.
format-knockout-about = The loser is out. A draw is replayed once with the seats swapped, and a second draw sends the better seed on. Points are rounds survived.
format-arena-about = For an hour, you are paired again as soon as you and someone else are free. Join at any time. A win scores 1, a draw ½, and a draw agreed in under five moves each scores nothing.
tie-break-buchholz = Buch.
tie-break-wins = Wins
tie-break-sb = SB
tie-break-head-to-head = Direct
tie-break-games = Games
tie-break-buchholz-about = **Buchholz**: your opponents' points added up, so the harder road ranks higher. They get ½ for each round they missed. A bye or a forfeit win counts as your own points, up to half the rounds.
tie-break-wins-about = **Wins**: games won over the board, not by forfeit.
tie-break-sb-about = **SB** (Sonneborn–Berger): the points of those you beat, and half the points of those you drew with.
tie-break-head-to-head-about = **Direct**: what you scored against those who are level with you.
tie-break-games-about = **Games**: whoever has played more ranks higher.
repeat-never = Once
repeat-daily = Every day
repeat-weekly = Every week

## Options that can't be followed

tournament-not-for-two = A tournament needs a game for two players.
tournament-no-variants = That game has no variants. Leave “variant” out.
tournament-bad-variant = That isn't a variant for two players. Choose from: { $variants }.
tournament-slow-arena = An arena lasts an hour, so its clock must be shorter than that. For a league, choose another format.
tournament-at-once-league = Only a round-robin league can open every game at once. Choose that format, and a clock of an hour or more, such as 3d.
tournament-long-name = A tournament's name can have at most { $most } characters.
tournament-swiss-rounds = A Swiss can have from 1 to { $most } rounds.
tournament-round-robin-rounds = For a round-robin, “rounds” is 1, or 2 to play it twice.
tournament-no-rounds = “rounds” is for a Swiss or a round-robin. Leave it out for this format.
tournament-bad-break = The break between rounds is from 0s to 1h, such as 30s or 5m.
tournament-computers = From 0 to { $most } computers can be entered.
zone-unknown = I don't know the time zone “{ $text }”. Give a name such as Europe/London or Asia/Shanghai.
starts-unreadable = I can't read the start “{ $text }”. Write it like 20m, 20:00, fri 8pm or 2027-01-08 20:00.
starts-doubtful = In “{ $text }” I can't tell the day from the month. Write the date like 2027-03-04 20:00, or mar 4 8pm.
starts-no-time = “{ $text }” needs a time of day too, such as 20:00 or 8pm.
starts-clock-change = The clocks change in { $zone } then, so “{ $text }” comes twice or not at all. Choose another time.
starts-past = “{ $text }” is in the past (time zone: { $zone }). Give a later start.
starts-far = “{ $text }” is more than a year away. Give an earlier start.

## Coming and going

tournament-over = This tournament is over.
tournament-removed = You were removed from this tournament, so you can't return to it.
tournament-out = You are out of this knockout. Better luck in the next one!
tournament-already-in = You are in already.
tournament-entry-closed = This tournament takes no more entries.
tournament-full = This tournament is full: it takes { $most } players.
tournament-not-entered = That player isn't in this tournament.
tournament-started = This tournament has already started.
tournament-too-few = A tournament needs at least { $fewest } players. Wait for more, or create one with computers.

## Standings, cross-tables and brackets

chart-standings = Standings
chart-cross-table = Cross-table
chart-bracket = Bracket
chart-points = Pts
chart-bye = bye
chart-rank = `{ $rank }` { $name } — **{ $points }**
chart-row = `{ $rank }` { $name } — **{ $points }** ({ $more })
chart-struck-out = `{ $rank }` { $name } — struck out
chart-game = { $first } { $score } { $second }
chart-game-running = { $first } v { $second }
chart-game-forfeit = { $game } (forfeit)
chart-game-void = { $game } (void)
chart-has-bye = { $name } has a bye
chart-tie = Round { $round }: { $games }
chart-legend-opponents = -# Each column is the opponent with that number. \* forfeit.
chart-legend-games = -# + won, = drew, − lost, × scored nothing, against the player with that number. \* forfeit.

## The command

command-tournament = tournament
about-tournament = Tournaments and leagues
command-create = create
about-tournament-create = Post a tournament's card in this room
about-tournament-join = Enter, check in, or come back
about-tournament-leave = Withdraw, resigning any game that you are playing
command-start = start
about-tournament-start = Begin now, with no check-in
command-cancel = cancel
about-tournament-cancel = End it with no result
command-standings = standings
about-tournament-standings = The standings, the games, and the cross-table or bracket
about-tournament-export = Everything as JSON, and the standings as CSV
option-event = event
about-any-event = Which tournament; by default the room's latest
option-format = format
about-create-format = How players are paired; Swiss by default
option-variant = variant
about-create-variant = A mode or rule of the game
option-starts = starts
about-create-starts = Such as 20m, 20:00, fri 8pm or 2027-01-08 20:00; by default when you say
about-create-clock = 5+3 by default. An hour or more, such as 3d, makes it a league
option-rounds = rounds
about-create-rounds = For a Swiss. In a round-robin, 2 plays it twice
option-break = break
about-create-break = Between rounds, from 0s to 1h; 1m by default
about-create-name = What to call it
option-computers = computers
about-create-computers = Computers to enter, at mixed levels
option-repeat = repeat
about-create-repeat = Open the next one by itself, at the same local time
option-at-once = at-once
about-create-at-once = In a round-robin league, open every game at the start
option-timezone = timezone
about-room-timezone = The time zone in which a tournament's start is meant
option-tournaments = tournaments
about-room-tournaments = Who may create a tournament
organisers-moderators = moderators
organisers-everyone = everyone
room-tournaments-moderators = Moderators create tournaments here. Time zone: { $zone }.
room-tournaments-everyone = Anyone may create a tournament here. Time zone: { $zone }.
zone-label = A city or zone, such as Europe/London
tournament-moderators-only = Only moderators create tournaments in this room. They can let everyone with /room tournaments:everyone.
tournament-cannot-post = A tournament needs me to see this channel and send messages in it. /room shows what I lack.
tournament-room-full = This room has { $most } unfinished tournaments, which is all that it holds. Finish or cancel one first.
tournament-none = This room has no tournament. /tournament create makes one.
tournament-unknown = This room has no such tournament. Pick one of the suggestions.
tournament-label-over = over
tournament-host-only = Only the tournament's host or a moderator can do that.
tournament-not-yours = You aren't in this tournament.
tournament-no-game = You have no game just now. You will be pinged for the next.
tournament-you-are-paused = You are paused. Press Join on the tournament's card to be paired again.
joined = You are in **{ $title }**. You will be pinged for your game.
joined-check-in-later = You are in **{ $title }**. Check-in opens { $when }, and you will be pinged for it.
joined-checked-in = You are checked in for **{ $title }**. You will be pinged for your game.
withdrawn = You have left **{ $title }**. Join brings you back.
ask-withdraw = Leaving resigns the game that you are playing.
manage-title = Managing { $title }
manage-started = **{ $title }** has started.
manage-cancelled = **{ $title }** is cancelled.
manage-removed = **{ $name }** has been removed.
manage-voided = Voided: { $game }.
ask-cancel = Cancel **{ $title }**? Its running games end with no result, nobody wins, and it doesn't repeat.
ask-remove = Remove **{ $name }**? Once the tournament has started, that resigns their game, and they can't return.
ask-void-game = Void { $game }? It will be unrated and score 0–0. In a knockout it is played again, unless the next round is paired.
menu-remove = Remove a player…
menu-void = Void a game…
games-of-round = **Round { $round }**
standings-key = Points, and in brackets: { $names }
tournament-page = Page { $page } of { $pages }
tie-breaks-order = Players who are level on points are ranked by these, in order:
rules-live = -# Besides the clock, you have { $minutes } minutes of thought in all for each game. Missing a Ready check forfeits the game, and pauses you until you press Join.
rules-league = -# Besides the clock, you have { $hours } hours of thought in all for each game. Never moving forfeits the game, and pauses you until you press Join.

## Setting one up by tapping

tournament-introduction = Pick a game and a time, and I do the rest: entries, pairings, boards, pings and the score. Computers can make up the numbers.
menu-tournaments = This room's tournaments…
set-up-starts = It would start { $at }.
set-up-more = Times are in { $zone }. /tournament create takes any time, a name and more.
set-up-computer-count = Computers
set-up-repeat = Repeat
set-up-league = league
start-by-host = Starts when I say
start-5m = Starts in 5 minutes
start-20m = Starts in 20 minutes
start-1h = Starts in an hour
start-evening = Starts at 20:00
start-tomorrow = Starts tomorrow at 20:00
start-friday = Starts on Friday at 20:00
start-saturday = Starts on Saturday at 20:00
start-sunday = Starts on Sunday at 20:00

## The card, the calls and the podium

tournament-heading = 🏆 { $title }
print-tournament = Tournament { $id }
tournament-starts = Starts { $at } ({ $when }).
tournament-host-starts = Starts when the host says.
tournament-check-in-opens = Check-in opens { $minutes } minutes before.
tournament-check-in = **Check-in is open**, to newcomers too. Whoever hasn't checked in by the start is dropped.
tournament-rounds-asked = Rounds: { $rounds }, if enough players come.
tournament-rounds-cut = { $asked } rounds were asked for, but { $players } players can be paired for only { $rounds }.
tournament-no-entrants = Nobody has joined yet.
tournament-entrants = **Entered ({ $count } of { $most }):** { $names }
tournament-checked-in = ✅ **Checked in ({ $count }):** { $names }
tournament-awaited = ⏳ **Not yet ({ $count }):** { $names }
tournament-round = **Round { $round } of { $rounds }**
tournament-all-open = **Every game is open.**
tournament-break = **Round { $round } of { $rounds }** is paired { $when }.
tournament-arena = **Join at any time.** Pairing ends { $when }.
tournament-last-games = **Time is up.** The last games are being played out.
tournament-complete = **It's over.**
tournament-no-pairing = **It ended after round { $round }**, because another would have repeated a game.
tournament-deserted = **It ended after round { $round }**, because fewer than two players were left.
tournament-called-off = **Called off**: it needed { $fewest } players at the start, and not all computers.
tournament-cancelled = **Cancelled.**
tournament-next = The next one starts { $at }.
tournament-no-next = It won't be repeated again.
tournament-more-games = …and { $count } more, under Standings.
tournament-byes = Bye: { $names }
tournament-paused = Paused for a missed game, until they press Join: { $names }
tournament-board-link = [board]({ $link })
call-check-in = **{ $title }** starts { $when }. Check in now, or you are dropped: { $who }
call-round = **{ $title }, round { $round }**
call-at-once = **{ $title }** has begun, and every game is open: { $who }
call-ready = Press Ready, or type /join, within three minutes of your board's arrival.
podium-winner = 🏆 { $winner } wins { $title }!
podium-shared = 🏆 { $winners } share { $title }!
podium-nobody = { $title } has ended with no winner.
podium-line = { $medal } **{ $names }** — { $points }

## At an event's table

print-tournament-round = 🏆 round { $round }
paired-ready = ✅ { $player }
paired-wait = Press Ready within three minutes, or you forfeit.
paired-wait-until = Whoever isn't ready forfeits { $when }.
paired-forfeited = This game was forfeited.
paired-forfeited-by = Forfeited by { $players }.
paired-no-extras = A tournament game has no undo, hint or rematch.
ask-forfeit = Leaving now forfeits this game, and pauses you in the tournament until you press Join.
board-own-views = Players: your own board is under “My view”.

## Statistics

stats-tournaments = **Tournaments:** { $events } played, { $titles } won
stats-tournament = { $medal } { $title }: place { $rank } of { $players }

## Controls

button-tournaments = Tournaments
button-new-tournament = New tournament
button-create = Create
button-zone = Time zone
button-let-everyone = Let everyone create
button-moderators-only = Moderators only
button-check-in = Check in
button-my-board = My board
button-manage = Manage
button-how-it-works = How it works
button-tie-breaks = Tie-breaks
button-games = Games
button-resign-and-leave = Resign and leave
button-cancel-tournament = Cancel the tournament
button-remove = Remove
button-go-back = Back
