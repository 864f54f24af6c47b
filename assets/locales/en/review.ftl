## Games from elsewhere

import-records-only = This game has no format but Turnhall's own. Give its record, the .json file of /export.
import-nothing = No game was found in this. Give moves like f5d6c3 or h8i9j10, or a PGN, GGF, SGF or .psq file, or a Turnhall record.
import-other-game = This file says that it is of another game.
import-other-record = This record is of { $game }.
import-flawed-record = This record cannot be used. { $flaw }
import-too-large = This is too large: a game from elsewhere may be at most { $most } KB.
import-too-long = This line is too long: the most is { $most } moves.
import-sgf-damaged = This SGF is damaged or cut short: its brackets do not close, or something stands between its nodes.
import-bad-move = Move { $number } ({ $text }) cannot be played. { $why }
import-over = The match is already over.
import-first-of-several = The file holds several games, and this is the first.
gomoku-import-position = This game has no position text but its moves so far, like h8i9j10.
gomoku-import-size = The file's board is { $size }, and Gomoku's is square, with { $least } to { $most } lines.
gomoku-import-off-board = Move { $number } ({ $text }) is no point of a board of { $size } lines.
gomoku-import-colour = Move { $number } is of the wrong colour: Black starts, and the colours take turns.
gomoku-import-set-up = The stones that are set up could not have been played: Black must have as many as White or one more, all on the board.

## What a review says of any game

review-no-moves = There are no moves to review.
review-accuracy = { $percent }% accuracy
review-inaccuracies =
    { $count } { $count ->
        [one] inaccuracy
       *[other] inaccuracies
    }
review-mistakes =
    { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }
review-blunders =
    { $count } { $count ->
        [one] blunder
       *[other] blunders
    }
review-only = { $played } was the only move.
review-best = { $played } was the best move found.
review-close = The computer leans to { $best }, but cannot show that { $played } is worse.
review-worse = { $played } leaves about a { $to }% chance to win, where { $best } keeps { $from }%.
review-unattended = This move was played for someone who was away.

## Reversi

reversi-review-win-to-loss = { $played } loses by { $lost } discs against best play, where { $best } wins by { $won }.
reversi-review-win-to-draw = { $played } only draws against best play, where { $best } wins by { $won } discs.
reversi-review-draw-to-loss = { $played } loses by { $lost } discs against best play, where { $best } holds the draw.
reversi-review-exact = Counted to the end, { $played } is { $count } discs worse than { $best }, with the same result.
reversi-review-wipeout = { $played } lets the opponent take every disc, which { $best } prevents.
reversi-review-gives-corner = { $played } opens a corner to the opponent, and is about { $count } discs worse than { $best }.
reversi-review-misses-corner = { $played } passes up the corner { $best }, which is about { $count } discs better.
reversi-review-frees = { $played } gives the opponent many more moves than { $best } does, and costs about { $count } discs.
reversi-review-costs = { $played } is about { $count } discs worse than { $best }.

## Gomoku

gomoku-review-first = The first stone is a matter of taste.
gomoku-review-swap2 = The Swap2 opening is a bargain between the players, and is not judged.
gomoku-review-five = { $played } makes five.
gomoku-review-wins = { $played } wins by force.
gomoku-review-lost = Every move here loses against best play.
gomoku-review-misses-five = { $best } would have made five at once.
gomoku-review-win-to-loss = { $played } loses by force, where { $best } wins by force.
gomoku-review-misses-win = { $best } wins by force, and no such win was found after { $played }.
gomoku-review-ignores-four = { $played } leaves a four unanswered, which had to be blocked at { $best }.
gomoku-review-three-wins = { $played } does not stop the attack that starts with the open three, and { $best } was the defence.
gomoku-review-allows-win = { $played } lets the opponent win by force, and no such win was found after { $best }.
gomoku-review-wasted-four = { $played } spends a four too soon, and leaves about a { $to }% chance to win where { $best } keeps { $from }%.

## Aeroplane Chess

aeroplane-review-lucky = A lucky { $die }, which lifts the chance of being next home from { $from }% to { $to }%.
aeroplane-review-unlucky = An unlucky { $die }, which cuts the chance of being next home from { $from }% to { $to }%.
aeroplane-review-ordinary = A { $die }, which is about as good as an average roll.
aeroplane-review-luck = { $signed }% by luck
aeroplane-review-choices = { $signed }% by choices

## Junqi

junqi-review-flip = { $point } was turned up: { $piece }.
junqi-review-won =
    { $count } { $count ->
        [one] fight won
       *[other] fights won
    }
junqi-review-lost = { $count } lost
junqi-review-traded = { $count } traded

## Minesweeper

minesweeper-review-safes =
    { $count } { $count ->
        [one] safe opening
       *[other] safe openings
    }
minesweeper-review-risks =
    { $count } { $count ->
        [one] needless risk
       *[other] needless risks
    }
minesweeper-review-guesses =
    { $count } { $count ->
        [one] forced guess
       *[other] forced guesses
    }
minesweeper-review-sures =
    { $count } { $count ->
        [one] sure mine taken
       *[other] sure mines taken
    }
minesweeper-review-misses = { $count } missed
minesweeper-review-first = { $played } was safe, as the first cell always is.
minesweeper-review-bomb = A bomb fell on { $played }.
minesweeper-review-safe = { $played } was safe, and the numbers proved it.
minesweeper-review-needless = { $played } was a needless { $percent }% risk, since { $best } could be proved safe.
minesweeper-review-needless-struck = { $played } was a needless { $percent }% risk and held a mine, while { $best } could be proved safe.
minesweeper-review-guess = { $played } was a forced guess at { $percent }%, since no cell could be proved safe.
minesweeper-review-guess-struck = { $played } was a forced guess at { $percent }%, and the mine was bad luck.
minesweeper-review-poor-guess = A guess was forced, but { $played } was a { $percent }% risk and { $best } only { $least }%.
minesweeper-review-tangled = The numbers were too tangled to count, so { $played } is not judged.
minesweeper-review-sure = { $played } was a mine, and the numbers proved it.
minesweeper-review-missed = { $played } was a gamble, while { $best } could be proved to be a mine.
minesweeper-review-hunch = { $played } was a guess, since no mine could be proved.

## Puzzles

puzzle-none = This game has no puzzles.
reversi-puzzle-goal = Only one move wins. Find it, and play on to the win.
gomoku-puzzle-goal = Win by force: leave the opponent no choice until you have five.
minesweeper-puzzle-goal = Just one closed cell can be proved safe. Open it.
reversi-puzzle-loses = { $played } loses against the best defence.
reversi-puzzle-draws = { $played } only draws against the best defence.
gomoku-puzzle-wrong = No forced win follows { $played }.
minesweeper-puzzle-wrong = The numbers do not prove { $played } safe.
minesweeper-puzzle-several = That opens several cells, and only one can be proved safe.
