## Opening a table and sitting down

hall-full-tables = The bot is hosting all the tables it can ({ $most }). Try again when one has finished.
hall-full-players = The bot has seated all the players it can ({ $most }). Try again when a table has finished.
person-full = Nobody can sit at more than { $most } tables at once. Finish or /leave one first; /games lists yours.
room-is-closed = This room is closed to new tables. A moderator can open it with /room.
room-bars-game = That game isn't played in this room. Pick another, or ask a moderator to allow it with /room.
room-full = This room has all the tables it allows ({ $most }). Join one from /tables, or use another channel.
already-hosting = You already have a table waiting in this room. Wait for it to fill, or /leave it first.
opponent-or-computer = There is only one other seat. Give either an opponent or a computer.
no-opponents = In this mode everyone plays on one side, so there is no computer to play against. Choose one of these modes: { $modes }.
no-seat-to-give = There aren't enough free seats for that.
invitee-seated = { $name } already has a seat at this table.
invitee-refuses = { $name } doesn't take invitations. Open a table that anyone may join instead.
invitee-pestered = { $name } hasn't taken up your last invitations. Try again in an hour, or open a table that anyone may join.
invitee-bot = Bots can't be invited. To play the computer, choose a level under “computer”.
invitee-self = You can't invite yourself. Name someone else, or play the computer.
already-seated = You already have a seat at this table. /board shows it.
ready-enough = You are ready. The match starts when the others have pressed Ready.
already-started = This match has already started. Watch it with /board, or open your own with /play.
table-full = Every seat here is taken or kept for someone. Open your own table with /play.
table-closed = This table is no longer open. Start another with /play.
host-only = Only the host, { $host }, can do that.
too-few = This table can start early only with { $fewest } or more seated and a seat to spare.

## Playing

not-seated = You aren't playing at this table. /tables shows where a seat is free, and /play opens your own.
not-started = This table is still waiting for players. The match starts when all are seated and ready.
not-away = Nobody is playing for you: you are here already.
hint-rated = Hints are for unrated matches. Open a table with rated:false, or play the computer.
hint-none = I have no move to suggest here.

## Offers

draw-together = You are all on one side, so there is no draw. /leave gives up your seat.
draw-computer = The computer plays on. You can /resign at any time.
draw-too-soon = A draw can be offered once both sides have moved. Until then /resign calls the match off, unrated.
undo-secrets = Moves can't be taken back in a game with secrets or chance.
undo-rated = Moves can't be taken back in a rated match. Open a table with rated:false for that.
offer-other = Another offer is on the table. Accept or decline that one first.
offer-yours = You have already agreed to that. It's up to the others now.
offer-wait = Your last offer wasn't taken up. Play a few more moves before you ask again.
rematch-too-soon = Finish this match first; then you can ask for a rematch.
rematch-made = The rematch has already begun. /games lists your tables.
rematch-without-player = One of the players is gone. Open a new table with /play.
rematch-without-room = I can no longer reach that table's channel. Open a new table with /play in another.
rematch-enough = You have asked twice already. They can still offer you a rematch, or you can /play.
rematch-level-alone = The level can be changed only when you play computers alone.
void-unfinished = That match has no result yet. To stop it, end its table instead.
void-nothing = That match already counts for nothing.
