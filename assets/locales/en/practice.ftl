## Commands

command-review = review
about-review = See where a finished match, or a game from elsewhere, was won and lost
about-review-file = A transcript, a PGN, GGF, SGF or .psq file, or a Turnhall record
about-review-moves = The moves of a game, like f5d6c3 or h8i9j10
about-review-game = Which game the file or the moves are of, if they could be of several
about-review-options = Options of the game that the file does not state, like rule=renju or size=20
option-moves = moves
option-options = options
command-study = study
about-study = Open a private board on which you move for both sides
about-study-game = The game to study, from its start or from the position given
about-study-match = A finished match to start from
about-study-position = A position, or the moves that lead to it
about-study-after = Start after this many moves of the match or the file
option-position = position
option-after = after
command-puzzle = puzzle
about-puzzle = Solve today's puzzles, and then more at your level
about-puzzle-game = Which game's puzzle
option-puzzle = puzzle
about-room-puzzle = Whether a card with the day's puzzles is posted here each day
room-puzzle-on = A card with the day's puzzles is posted here each day.
room-puzzle-start = Post the daily puzzles here
room-puzzle-stop = Stop the daily puzzles
room-puzzle-off = off
room-puzzle-daily = daily

## All three

button-review = Review
button-share = Share
worksheet-gone = That is no longer kept, or it is not yours.
worksheet-moved-on = This board had moved on, so nothing was played.
fair-play-live = For fair play, study and review of this game are closed until your match at table { $id } is over.
fair-play-position = For fair play, this position is closed to you while it stands in one of your rated matches.

## Review

review-one-source = Give just one of a match, a file, and moves or a position.
review-progress = Reviewing… { $bar } { $percent }%
review-title = Review · { $game }
review-shared-by = shared by { $name }
review-player = { $sign } **{ $name }**
review-black = Black
review-white = White
review-moments = The moments that mattered:
review-no-moments = No move could be shown to have turned it.
review-moment = { $sign } **{ $number }** { $remark }
review-graph-chances = The graph shows each side's chance to win, move by move.
review-graph-forces = The graph shows each side's share of the forces, move by move.
review-graph-progress = The graph shows each player's share of the progress, move by move.
review-step = Move { $number } of { $last }
review-inaccuracy = Inaccuracy
review-mistake = Mistake
review-blunder = Blunder
review-key-fault = ✕ played
review-key-played = ● played
review-key-best = ✓ best
review-button-moment = Move { $number }
review-button-next-moment = Next moment
review-button-try = Try it
review-button-overview = Overview

## Study

study-which = Which game will you study?
study-secrets = Only games with no secrets can be studied.
study-title = Study · { $game }
study-print = you move for every side
study-to-move = To move: **{ $side }**
study-over = The game is over. Take a move back to try another.
study-best = 💡 **{ $action }** { $reason }
study-button-back = Take back
study-button-best = Best move
study-button-type = Type moves
study-button-play = Play { $action }
study-form-moves = A move, or several in a row

## Puzzles

puzzle-title = Puzzle · { $game }
puzzle-title-daily = Daily puzzle · { $game }
puzzle-side = You play **{ $side }**
puzzle-right = ✅ Right. The defence played { $defence }.
puzzle-right-again = ✅ Right, and it is your move again.
puzzle-wrong = ❌ { $why }
puzzle-tries-left =
    { $count } { $count ->
        [one] try left.
       *[other] tries left.
    }
puzzle-over = This puzzle is over.
puzzle-solved = { $tries } Solved!
puzzle-failed = { $tries } Not solved
puzzle-solution = The solution: { $moves }
puzzle-streak = 🔥 { $count }-day streak (best { $best })
puzzle-solver = **{ $name }**
puzzle-button-give-up = Give up
puzzle-button-another = Another puzzle
puzzle-button-today = Today's { $game }
puzzle-card-title = Today's puzzles
puzzle-card-nobody = **{ $game }**: nobody has solved it yet.
puzzle-card-solvers = **{ $game }**: solved by { $names }.
puzzle-card-many = **{ $game }**: solved by { $names } and { $others } more.
