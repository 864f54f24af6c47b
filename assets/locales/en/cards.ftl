## Small words

dotted = { $left } · { $right }
bold = **{ $text }**
setting = { $name }: { $value }
on = on
off = off
language-name = English
language-server = the server's
anonymous = Former player
computer-name = Computer ({ $level })
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
clock-per-move = { $count }{ $unit } a move
clock-bank = { $clock } clock

## A waiting table

lobby-host = 🪑 { $player } (host)
lobby-seated = 🪑 { $player }
lobby-unready = ⏳ { $player }, press Ready
lobby-invited = ✉️ { $person } is invited
lobby-free = ➕ Free seat
lobby-waiting = Waiting for players. The table closes { $when }.
lobby-ready-check = The table is full. Whoever isn't ready loses their seat { $when }.
closed-expired = This table closed, because nobody came in time.
closed-abandoned = This table closed, because nobody is left at it.
closed-declined = The invitation was declined.
closed-moderator = A moderator ended this table.
closed-unreachable = This table ended, because the bot lost its channel.

## A match

board-player = { $badge } — { $player }
board-place = place { $place }
board-rating = { $before } → { $after } ({ $gain })
board-out = left
board-away = away, played for
board-routine = auto
board-private-views = Players: your own board is in your DMs, and under “My view”.
board-expired = This board is no longer kept up to date.
turn-as-of = As of { $when }: { $turn }
turn-yours = ▶ **Your move.** Time runs out { $when }.
turn-theirs = ▶ { $players } to move. Time runs out { $when }.
turn-thinking = ▶ { $players } is thinking…
turn-yours-preparing = ▶ **Set up, then press Ready.** Play starts { $when } at the latest.
turn-preparing = ▶ Still setting up: { $players }. Play starts { $when } at the latest.
event-left = { $player } left the match.
event-late = ⏰ { $player } ran out of time, and play goes on.
event-too-late = ⏰ { $player } ran out of time.
event-back = { $player } is back.
event-undo = ↩ { $player } took a move back.
event-hint = 💡 { $player } used a hint.
event-credit = The bot was away for a while. That time has been given back.
offer-draw = 🤝 A draw is offered by { $players }. The offer lapses { $when }.
offer-undo = ↩ { $players } would like to take back { $moves }. The request lapses { $when }.
offer-rematch = 🔁 A rematch is offered by { $players }. The offer lapses { $when }.
series = Series: { $scores }
series-score = { $player } { $points }
result-win = 🏆 **{ $winner }** wins.
result-resignation = 🏆 **{ $winner }** wins by resignation.
result-timeout = 🏆 **{ $winner }** wins on time.
result-shared = 🏆 **{ $winners }** share first place.
result-draw = 🤝 The match is drawn.
result-agreed = 🤝 Drawn by agreement.
result-cleared = 🎉 Cleared in { $time }.
result-not-cleared = Not cleared this time.
result-aborted = The match was called off, with no result.
result-voided = { $result } This result has been voided, and counts for nothing.
result-repeated = Another instant ending between the same players: it earns nothing.
print-table = Table { $id }
print-option = { $name } { $number }
print-rated = rated
print-unrated = unrated
print-no-thread = Playing here, because I can't make a thread: I need Create Public Threads and Send Messages in Threads.
print-commitment = Fair-play commitment `{ $hex }`
print-pledge = Pledge `{ $hex }`
print-secret = Secret, to check it by `{ $hex }`

## Pings and signposts

ping-invited = { $who }, { $host } invites you to play { $game }.
ping-ready = { $who }, your { $game } table is full. Press Ready, or you lose your seat { $when }.
ping-turn = { $who }, it's your move in { $game }.
ping-set-up = { $who }, your { $game } match has begun. Set up under “My view”.
ping-rematch = { $who }, you are offered a rematch in { $game }.
ping-warning = ⏰ { $who }, your time in { $game } runs out { $when }.
signpost = { $table }: playing in its thread.

## Controls

button-join = Join
button-leave = Leave
button-accept = Accept
button-decline = Decline
button-ready = Ready
button-start = Start now
button-rules = Rules
button-my-view = My view
button-refresh = Refresh
button-repost = Post board
button-board = Private board
button-to-board = Go to the board
button-watch = Watch
button-more = More…
button-hint = Hint
button-play-hint = Play it
button-return = I'm back
button-draw = Offer a draw
button-undo = Undo
button-resign = Resign
button-play-on = Play on
button-rematch = Rematch
button-rematch-at = Rematch: { $level }
button-reset-series = Reset score
button-replay = Replay
button-export = Export
button-save-layout = Save layout
menu-invite = Invite someone…
menu-computers = Fill the free seats with computers…
menu-layouts = Load a saved layout…
unit-seconds = s
unit-minutes = m
unit-hours = h
unit-days = d
computer-numbered = Computer { $number } ({ $level })
button-to-room = Rematch and replay
