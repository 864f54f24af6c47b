## Minesweeper

minesweeper-name = Minesweeper
minesweeper-about = Clear a minefield together, race to clear it, or duel for its mines.

## Options

minesweeper-option-mode = Clear one field together, duel for the mines, or race
minesweeper-option-level = The size of the field and the number of mines
minesweeper-option-width = Columns, in place of the level's (5 to 30)
minesweeper-option-height = Rows, in place of the level's (5 to 24)
minesweeper-option-mines = Mines, in place of the level's (at most 21% of the cells)
minesweeper-option-players = Seats: 1 to 4 in co-op, 2 in flags, 2 to 4 in a race
minesweeper-option-field = Whether the field can always be cleared without a guess
minesweeper-mode-coop = Co-op
minesweeper-mode-flags = Flags
minesweeper-mode-race = Race
minesweeper-level-beginner = Beginner
minesweeper-level-intermediate = Intermediate
minesweeper-level-expert = Expert
minesweeper-field-no-guess = No guessing
minesweeper-field-random = Random
minesweeper-flags-fixed = Flags is always played on a random 16×16 field with 51 mines, so leave out “{ $option }”.
minesweeper-flags-for-two = Flags is for two. For more players, choose race or coop.
minesweeper-race-alone = A race needs 2 to 4 players. To play alone, choose coop.
minesweeper-too-dense = A { $width }×{ $height } field holds at most { $most } mines (21% of its cells).

## Rules

minesweeper-rules-field =
    The field is { $width }×{ $height } and hides { $mines ->
    [one] one mine
    *[other] { $mines } mines
    }. An open cell shows how many of its eight neighbours are mines; with none, they all open too. A cell is named by its row and column: c4 is the third row from the top, fourth column.
minesweeper-rules-coop = Everyone plays on one field, and anyone may move at any time. Open every safe cell to win; one mine ends it for all. The first cell that you open is safe, and so are its neighbours.
minesweeper-rules-race = Everyone gets the same field and the same opening, on a private board. A mine costs one of your { $lives } lives and stays marked. The first to open every safe cell wins, as does the last one left in; the rest are placed by cells opened. Only opening a cell renews your clock.
minesweeper-rules-flags = Here you want the mines. Take turns to open a cell: a mine scores a point and you go again, and a safe cell ends your turn. The first to { $target } wins.
minesweeper-rules-bomb = You have one bomb, for when you are behind: “bomb c4” opens the 5×5 around c4, scores its mines and ends your turn.
minesweeper-rules-no-guess = You never need to guess: the whole field follows from the numbers.
minesweeper-rules-random = The mines lie at random, so you may have to guess.
minesweeper-rules-moves = “c4” opens a cell, and “c4 c5 d6” several. “flag c4” marks a mine and keeps the cell shut until “unflag c4”; flags alone never win. Opening a number that has as many flags around it opens its other neighbours.

## Refusals

minesweeper-outside = { $cell } is outside the field, which runs from a1 to { $last }. The letter is the row.
minesweeper-flagged = { $cell } is flagged, so nothing was opened. To open it, first play “unflag { $cell }”.
minesweeper-no-bombs = Only the flags mode has bombs. Open a cell, like c4, or flag one, like “flag c4”.
minesweeper-no-flags = In this mode you claim a mine by opening it: play { $cell }.
minesweeper-already-open = { $cell } is already open. Choose a closed cell.
minesweeper-one-cell = In this mode a move names one cell, like { $cell }.
minesweeper-bomb-spent = You have used your bomb. Open a cell instead.
minesweeper-bomb-not-behind = You may use your bomb only while you are behind. Open a cell instead.
minesweeper-bomb-wasted = Everything within two cells of { $cell } is open. Aim where some are closed.
minesweeper-position-unreadable = Write a position as up to 24 rows of equal length (up to 30), joined by /: * for a mine, . for a closed cell, 0 to 8 for an open one.
minesweeper-position-number = The number at { $cell } does not match the mines around it: it should be { $number }.
minesweeper-position-no-mines = A position needs a mine, unless it is an untouched coop field of at least 5×5.
minesweeper-field-misfit = The recorded field does not fit: it needs { $mines } mines, all on the board and none touching the first cell.

## The story

minesweeper-badge-coop = ⛏ { $cells }
minesweeper-badge-out = { $number } out at { $percent }%
minesweeper-earlier = After some earlier moves:
minesweeper-opened =
    { $cells ->
    [one] { $player } opened a cell at { $cell }.
    *[other] { $player } opened { $cells } cells at { $cell }.
    }
minesweeper-struck =
    { $mines ->
    [one] 💥 { $player } hit a mine at { $cell }.
    *[other] 💥 { $player } hit { $mines } mines, one at { $cell }.
    }
minesweeper-planted =
    { $cells ->
    [one] { $player } flagged { $cell }.
    *[other] { $player } planted { $cells } flags.
    }
minesweeper-lifted =
    { $cells ->
    [one] { $player } unflagged { $cell }.
    *[other] { $player } took up { $cells } flags.
    }
minesweeper-bombed =
    💣 { $player } bombed { $cell } and found { $mines ->
    [0] no mines
    [one] one mine
    *[other] { $mines } mines
    }.
minesweeper-found =
    { $player } found { $mines ->
    [one] a mine
    *[other] { $mines } mines
    }: { $cells }.
minesweeper-begin = Open any cell to begin: the first is always safe.
minesweeper-remaining = Safe cells to open: { $cells }. Mines unmarked: { $mines }.
minesweeper-cleared = All { $cells } safe cells are open.
minesweeper-got-to = { $open } of { $cells } safe cells were opened.
minesweeper-share = { $player } { $percent }%
minesweeper-shares = Shares: { $shares }.
minesweeper-flags-standing = 🔺 { $first } : { $second } 🟦. First to { $target } wins; mines left: { $mines }.
minesweeper-flags-over = 🔺 { $first } : { $second } 🟦, with { $target } mines needed to win.
minesweeper-no-lives = { $player } has no lives left.
minesweeper-race-private = Everyone races on a private board. The boards are shown at the end.
minesweeper-race-cleared = { $player } cleared the field first.
minesweeper-race-last = Only one racer is left.
minesweeper-count = { $player } { $cells }
minesweeper-counts = Cells opened: { $counts }.

## Alt text

minesweeper-alt = A Minesweeper field, { $width } wide and { $height } high. Mines: { $mines }.
minesweeper-alt-racer = { $player }: { $percent }% cleared, lives left: { $lives }.
minesweeper-alt-last = Last move: { $cell }.
minesweeper-alt-key = { $area } by rows (# closed, F flag, X exploded, * mine, ! wrong flag):
minesweeper-alt-key-flags = { $area } by rows (# closed, R Red's mine, B Blue's mine, * mine not found):

## Controls

minesweeper-key-open = ⛏ Open…
minesweeper-key-flag = 🚩 Flag…
minesweeper-key-bomb = 💣 Bomb…
minesweeper-key-zoom = 🔍 Zoom
minesweeper-key-back = ↩ Back
minesweeper-menu-area = An area in { $span }
minesweeper-prompt-start = Tap a cell to open it, or “Open…” for any other.
minesweeper-prompt-area = Which area is the cell in?
minesweeper-prompt-area-flag = Tap a cell to plant or lift a flag, or choose an area.
minesweeper-prompt-area-bomb = Which area will the middle of the blast be in?
minesweeper-prompt-open = Tap a cell to open it. ✳ opens all around a number whose flags match.
minesweeper-prompt-find = Tap the cell where you think a mine is.
minesweeper-prompt-flag = Tap a cell to plant a flag, or a flag to lift it.
minesweeper-prompt-bomb = Tap the middle of the 5×5 to blow open.
minesweeper-describe-chord = open all around this { $number }

## Hints

minesweeper-why-first = With nothing to go on, start a few cells in from a corner: it tends to open a lot.
minesweeper-why-zero = No mine touches { $clue }, so { $cell } is safe.
minesweeper-why-single = The { $number } at { $clue } is used up by { $mines }, which must be mined, so { $cell } is safe.
minesweeper-why-pair = Compare the numbers at { $clue } and { $partner }: the cells that they share hold all the mines that one of them lacks, so { $cell } is safe.
minesweeper-why-count = Every mine is accounted for, so { $cell } is safe.
minesweeper-why-every-layout = No way of placing the remaining mines that fits all the numbers puts one on { $cell }.
minesweeper-why-guess = I can't prove any cell safe. { $cell } is a good guess: its risk is about { $percent }%.
minesweeper-why-unflag = Take up this flag first. { $reason }
minesweeper-why-mine = The numbers prove that { $cell } is a mine: take it and go again.
minesweeper-why-likely = No cell is likelier to be a mine than { $cell }, at about { $percent }%.
minesweeper-why-quiet = { $cell } is a mine about { $percent }% of the time, and a miss there gives little away.
minesweeper-why-wait = Any try would give too much away. { $cell } is no mine, and makes your opponent try first.
minesweeper-why-bomb = You are behind, and the 5×5 around { $cell } is the richest: expect about { $mines }.

## Legend and lessons

minesweeper-prompt-area-open = Tap a cell to open it, or choose an area.
minesweeper-legend-numbers = A number says how many of the eight cells around it are mines. c4 is row c, column 4.
minesweeper-legend-flags = 🚩 marks a cell that you take for a mine. A ✳ button opens all around a number whose flags match it.
minesweeper-legend-found = 🔺 and 🟦 are the mines that each player has found. 💣 means that their bomb is still to use.
minesweeper-legend-last = An amber frame marks the last move. A wide field shows the part in play, and all of it in miniature above.
minesweeper-lesson-mine = A number counts the mines that touch it. The 1 at b2 touches only one closed cell: tap 🚩 and flag it.
minesweeper-lesson-mine-why = When a number has just as many closed neighbours, they are all mines.
minesweeper-lesson-safe = The 1 at b3 already has its mine. Open the other closed cell that it touches.
minesweeper-lesson-safe-why = Once a number's mines are found, all its other neighbours are safe.
minesweeper-lesson-chord = The 2 at c4 has both its flags. Tap that number to open everything around it.
minesweeper-lesson-chord-why = That saves many taps, as long as your flags are right.
minesweeper-lesson-pattern = Compare the numbers in row b, and open a safe cell in row c.
minesweeper-lesson-pattern-why = In 1-2-1 the mines lie beside the two 1s. Open every safe cell to win: the usual field never needs a guess.
