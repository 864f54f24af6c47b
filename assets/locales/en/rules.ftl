## Shared by all games

literal = { $value }
list-comma = {", "}
seat-number = seat { $number }
move-unreadable = I can't read “{ $text }” as a move. Write it like { $example }.
move-ambiguous = “{ $text }” doesn't say which number is the row and which the column. Use a letter and a number, like { $example }.
move-no-effect = That changes nothing on the board. The suggestions under /move list what would.
not-your-turn = It isn't your turn. Waiting for { $players }.
already-ready = You are ready, so your set-up stands. Waiting for { $players }.
match-over = This match is over. Start another with /rematch or /play.
already-out = You are no longer playing in this match.
undo-nothing = You have no move to take back.
idle-too-many = You have used all { $most } of your flags, swaps, hints, undos and switches in this match. You can still play your moves.
rules-unknown = This match followed version { $version } of the rules, which I don't have.
position-none = This game has no position text. Give its moves instead.
layout-none = This game has no layouts.
log-start = A match starts once, before its first move.
clock-unreadable = “{ $text }” isn't a clock. Give a time per move from 5s to 14d, like 60s, 2m, 12h or 3d; or minutes each plus seconds a move, like 5+3 (up to 180+180).

## Options

option-unreadable = Write “{ $text }” as name=value.
option-none = This game has no options, so leave out “{ $option }”.
option-unknown = There is no option “{ $option }”. This game has: { $known }.
option-not-among = “{ $option }” is one of: { $words }.
option-not-within = “{ $option }” is a number from { $least } to { $most }.

## The names of the games' options, as typed

option-mode = mode
option-deductions = deductions
option-rule = rule
option-size = size
option-opening = opening
option-players = players
option-rules = rules
option-planes = planes
option-level = level
option-width = width
option-height = height
option-mines = mines
option-field = field

## Chance

chance-missing = The { $name } is missing or unreadable.
chance-extra = Nothing is drawn here, yet there is a { $name }.
chance-differs = The { $name } does not follow from the secret, which gives { $value }.
chance-broken-pledge = The { $name } does not match its pledge.
