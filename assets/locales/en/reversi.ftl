## The game

reversi-name = Reversi
reversi-about = Outflank your opponent's discs to flip them. Most discs wins.
reversi-black = Black
reversi-white = White
reversi-badge-black = ⚫ Black { $score }
reversi-badge-white = ⚪ White { $score }

## Rules

reversi-rules-aim = Have more discs of your colour than your opponent when the game ends. Black moves first.
reversi-rules-move = Place a disc so that a straight, unbroken line of your opponent's discs lies between it and another of yours: across, down or diagonally. Every line trapped this way flips to your colour. A move must flip at least one disc.
reversi-rules-end = If you have no move, your turn passes by itself; if you have one, you must play. The game ends when neither side can move. Any empty squares go to the winner, so the scores add up to 64, and a draw is 32–32.
reversi-rules-marks = Rings with a name show where the side to move may play: tap that name, or type it, like /move f5. An orange ring marks the last move, and diamonds mark the discs it flipped.
reversi-rules-tip = A tip: corners can never be flipped, so be wary of the squares next to an empty one. Early on, having more moves matters more than having more discs.

## Refusals

reversi-off-board = { $square } is off the board. Columns are a to h and rows 1 to 8, like f5.
reversi-taken = { $square } already has a disc. You can play: { $legal }.
reversi-no-flip = { $square } would flip nothing, and a move must outflank at least one disc. You can play: { $legal }.
reversi-no-passing = You can't pass while you have a move; with none, your turn passes by itself. Play a marked square, written like f5.
reversi-position-sign = “{ $sign }” can't be part of a position. Use X for Black, O for White and - for an empty square.
reversi-position-shape = A position is 64 squares from a1 to h8, a space, and X or O for the side to move. This has { $count } characters besides spaces, where 65 are needed, the last being X or O.

## At the table

reversi-flips = flips { $count }
reversi-discs =
    { $count } { $count ->
        [one] disc
       *[other] discs
    }
reversi-played = { $colour } played { $square } and flipped { reversi-discs }.
reversi-played-on = { $colour } played { $squares } while { $passer } had to pass, and flipped { reversi-discs }.
reversi-passed = { $colour } has no move and passes.
reversi-tally = Black { $black }, White { $white }, { $empty } empty.
reversi-final-score = Final score: Black { $black }, White { $white }.
reversi-full = The board is full.
reversi-stuck =
    Neither side can move. { $count ->
        [one] The empty square goes
       *[other] The { $count } empty squares go
    } to { $winner }.
reversi-stuck-level = Neither side can move. The empty squares are shared.
reversi-more-squares = More squares, from { $first } on

## The board in words

reversi-alt-board = A Reversi board, with a1 at the top left.
reversi-alt-last = The last move, { $square }, flipped { $flips }.
reversi-alt-legal = { $colour } can play { $squares }.
reversi-alt-discs = { $colour } has { $squares }.
reversi-text-key =
    X Black { $black }, O White { $white }
    Playable *  Last [ ]
    Flipped ( )

## Hints

reversi-why-only = It is your only move.
reversi-why-wins = Counted to the end: with best play it wins by { $margin } discs.
reversi-why-draws = Counted to the end: with best play it draws, and nothing wins.
reversi-why-loses = Counted to the end: against best play every move loses, and this keeps it to { $margin } discs.
reversi-why-corner = It takes a corner, which can never be flipped and anchors the edges beside it.
reversi-why-pass = It leaves your opponent without a move.
reversi-why-settled = It gives you { $count ->
    [one] one more disc
    *[other] { $count } more discs
    } that can never be flipped.
reversi-why-sacrifice = Your opponent can then take a corner, but looking ahead, the other moves seem to cost more.
reversi-why-guards = It is the only move that keeps your opponent out of the corners.
reversi-why-squeezes = It cuts your opponent's choice of moves to { $count }, fewer than any other. A player short of moves has to make bad ones.
reversi-why-quiet = A quiet move: it opens up next to no new squares for your opponent.
reversi-why-ahead = It gives no corner away, and comes out best when looking ahead. Until the very end, spare moves count for more than discs.

## Legend and lessons

reversi-legend-moves = ◯ A ring with a name is a square where the side to move may play.
reversi-legend-last = 🟠 An orange ring marks the last move, and 🔸 the discs that it flipped.
reversi-legend-score = The bar below is each side's share of the 64 squares. Past the middle wins.
reversi-lesson-flip = You are ⚫. Trap a white disc between a new disc and one of yours: play any ring.
reversi-lesson-flip-why = A trapped disc flips to your colour, and every move must flip one. Most discs at the end wins.
reversi-lesson-lines = Find the move that traps discs in three directions at once.
reversi-lesson-lines-why = Every line that a move traps is flipped: across, down and diagonally.
reversi-lesson-corner = Play a disc that can never be flipped back.
reversi-lesson-corner-why = Nothing can get behind a corner, so it is yours for good, and so are the edges that you build from it.
reversi-lesson-danger = Two of your moves would hand White a corner. Play one of the others.
reversi-lesson-danger-why = A disc beside an empty corner, as on b2 or g7, is your opponent's bridge to it.
