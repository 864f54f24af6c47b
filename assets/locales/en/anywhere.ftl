## Finding an opponent

command-challenge = challenge
about-challenge = Pick a game, and invite someone to it
about-challenge-opponent = Whom to invite
menu-challenge = Challenge
challenge-pick = Which game will you invite { $person } to?
similar-tables =
    { $count ->
        [one] A similar table is waiting here too. Joining it gives up yours.
       *[other] Similar tables are waiting here too. Joining one gives up yours.
    }
button-meanwhile = Computer meanwhile
meanwhile-pick = Play the computer while you wait. The table stays open, and its players keep their seats.
ping-missed = { $who }, you weren't ready in time, so you lost your seat at { $game }. /play opens another table.
command-notify = notify
about-notify = Be told when a table opens in this room
about-notify-game = One game only; all of them by default
option-for = for
about-notify-for = How long: 2h by default, up to 30d; or off
notify-unreadable = Say how long, from 1m to 30d, like 2h or 7d; or off.
notify-full = This room already has { $most } people on its list, as many as one message can ping.
notify-all = 🔔 You'll be told when any table opens here. That ends { $when }.
notify-game = 🔔 You'll be told when a table of { $game } opens here. That ends { $when }.
notify-none = 🔕 You won't be told of tables here.
notify-explained = At most one ping in 10 minutes.
button-tell-me = Tell me next time
button-stop-telling = Stop telling me
announce-table = 🔔 { $host } has opened a table: { $game }
announce-audience = For { $people }

## Outside rooms

dm-alone = Here you can play computers, or alone. To play a person, use /play in a channel that you share.
guest-unseen = This server shows my answers to you alone, so nobody could join. You can play a computer, or ask a moderator for Use External Apps.
guest-news = { $who }, { $name } has just been at your { $game } table.
guest-print = I can't send reminders here. Any tap brings the board up to date.
guest-last-turn = The last turn that I showed here was for { $players }, and began { $when }.
closed-untold = Time ran out, but I can't send reminders here, so nobody loses.

## Slow play

command-pause = pause
about-pause = Offer or accept a pause, or end one
button-pause = Pause
button-end-pause = End the pause
offer-pause = ⏸ { $players } would like to pause. The request lapses { $when }.
paused = This match is paused. /pause ends the pause.
pause-ending-already = You have asked to play on. The pause ends when the others do too, or when the notice runs out.
pause-event = An event's matches keep to its timetable, so they can't be paused.
turn-paused = ⏸ Paused, with { $players } to move. Play goes on { $when } at the latest.
turn-pause-ending = ⏸ The pause ends { $when }, or once everyone has ended it. Then { $players } to move.
turn-holiday = ▶ { $players } to move. The clock is stopped for a holiday, which ends { $when }.
board-holiday = 🏖 holiday ends { $when }
ping-offer-draw = { $who }, you are offered a draw in { $game }.
ping-offer-undo = { $who }, you are asked to let a move be taken back in { $game }.
ping-offer-pause = { $who }, you are asked for a pause in { $game }.
ping-pause-ending = ⏸ { $who }, the pause in your { $game } match ends { $when }.
ping-result = { $who }, your { $game } match is over.
command-holiday = holiday
about-holiday = Stop your slow clocks while you are away
option-days = days
about-holiday-days = How many days from now; 0 ends your holiday
holiday-title = Holiday
holiday-on = 🏖 You are on holiday. It ends { $when }.
holiday-off = You aren't on holiday. Days left this year: { $days }.
holiday-explained = A holiday stops your clocks of an hour or more, except in events, and your opponents see it. You can still move. You have { $days } days a year, and get back whole days that you don't use.
holiday-too-long = That is too long. Days left this year: { $days }.
holiday-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
button-end-holiday = End my holiday
option-reminders-by-dm = reminders-by-dm
about-settings-reminders-by-dm = Send reminders by DM, instead of where you last acted
prefer-reminders-by-dm = Reminders always by DM
list-deadline = ⏰ { $when }
list-paused = ⏸ paused
list-holiday = 🏖 clock stopped
next-waiting =
    { $count ->
        [one] Another match waits for you: { $table }
       *[other] { $count } more matches wait for you. The most urgent: { $table }
    }
button-next-match = Next match
period-last-month = Last month
result-capped = The monthly table counts three matches a day between the same players, so not this one.
