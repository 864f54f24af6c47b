## Gomoku

gomoku-name = Gomoku
gomoku-about = Get five stones in a row before your opponent does.
gomoku-option-rule = Which rows win, and whether Black has forbidden points
gomoku-option-size = Lines on each side of the board: 9 to 20, usually 15
gomoku-option-opening = Swap2 evens out Black's head start
gomoku-rule-freestyle = Freestyle: five or more
gomoku-rule-standard = Standard: exactly five
gomoku-rule-renju = Renju: Black has forbidden points
gomoku-opening-free = Free opening
gomoku-opening-swap2 = Swap2
gomoku-black = Black
gomoku-white = White
gomoku-badge-black = ⚫ Black
gomoku-badge-white = ⚪ White
gomoku-badge-open = no colour yet

## Refusals

gomoku-renju-size = Renju is played on 15 lines. Leave out the size, or choose another rule.
gomoku-taken = There is already a stone on { $point }. Choose a free point, such as { $example }.
gomoku-off-board = { $point } is off the board. Columns run from a to { $letter }, and rows from 1 to { $size }.
gomoku-forbidden = Black may not play { $point }: it would make { $foul }. Choose a point with no cross on it.
gomoku-overline = six or more in a row
gomoku-double-four = two fours at once
gomoku-double-three = two open threes at once
gomoku-choose-first = First answer the opening, with one of: { $choices }.
gomoku-no-choice = There is no colour to choose now. Place a stone, such as { $example }.

## The story and the picture in words

gomoku-played = { $player } played { $stone } { $point }.
gomoku-took = { $player } chose to play { $colour }.
gomoku-added = { $player } chose to add two stones.
gomoku-row = { $colour } completed a row: { $points }.
gomoku-full = The board is full.
gomoku-no-point = Every free point is forbidden to Black.
gomoku-forbidden-points = Forbidden to Black: { $points }.
gomoku-alt-empty = An empty Gomoku board, { $size } by { $size }.
gomoku-alt = A Gomoku board, { $size } by { $size }. The last stone is on { $point }.
gomoku-alt-stones = { $colour }: { $points }.
gomoku-alt-latest = { $colour }: { $points }, and { $untold } earlier.

## Controls

gomoku-take-black = ⚫ Take Black
gomoku-take-white = ⚪ Take White
gomoku-add = Add two stones
gomoku-pad-choose = Choose your colour. White plays the next stone.
gomoku-pad-offer = Swap2: place { $stone }, stone { $number } of { $stones }. Your opponent then picks a colour, so keep it even.
gomoku-pad-elsewhere = Somewhere else: choose a column
gomoku-pad-column = Column { $letter }: choose the point.
gomoku-pad-point = Choose the point
gomoku-pad-back = Back

## Hints

gomoku-why-centre = The centre leaves the most room in every direction.
gomoku-why-five = It completes your row and wins.
gomoku-why-block-four = Your opponent would make five here.
gomoku-why-open-four = It leaves you two ways to make five, and only one can be blocked.
gomoku-why-four-three = It makes a four and an open three: while the four is blocked, the three is free to grow.
gomoku-why-double-three = It makes two open threes, and one stone cannot block both.
gomoku-why-forced-win = It starts a chain of threats that should win by force. Keep making threes and fours.
gomoku-why-block-three = Your opponent is one move from a four that cannot be stopped. Block it now.
gomoku-why-four = It makes a four, so your opponent must block and you move again.
gomoku-why-block-fork = Your opponent would make two threats at once here.
gomoku-why-three = It makes an open three, which your opponent must answer.
gomoku-why-hinder = It cuts a line of your opponent's before it becomes a threat.
gomoku-why-build = It links up with your other stones, ready for threes and fours later.
gomoku-why-close = It stays close to the play and takes room from your opponent.
gomoku-why-balance = Your opponent picks a colour next, so aim for a position that favours neither.
gomoku-why-add = Neither colour is better here, so add two stones and leave the choice to your opponent.
gomoku-why-white = White has the next move, and that is worth more here than Black's extra stone.
gomoku-why-black = Black's stones work well together, even with White to move.

## Rules

gomoku-rules-play = Black and White take turns to place a stone on a free point of a { $size } by { $size } board, Black first. Stones never move. A row may run across, up or diagonally. If the board fills with no winner, it is a draw.
gomoku-rules-freestyle = Freestyle: the first to get five or more in a row wins.
gomoku-rules-standard = Standard: the first to get exactly five in a row wins. Six or more may be played, but win nothing.
gomoku-rules-renju = Renju: Black wins with exactly five in a row, White with five or more.
gomoku-rules-fouls = Black may not make six or more in a row, two fours at once or two open threes at once, unless the same stone makes five. A three counts only if Black could legally turn it into an open four. Forbidden points are crossed out and refused, so nobody loses by a slip. If Black has no point left, it is a draw.
gomoku-rules-swap2 = Swap2: the first player places a black, a white and a black stone. The second then takes `black` or `white`, or says `add`, places a white and a black stone, and lets the first player choose. White moves next.
gomoku-rules-moving = Tap a point near the last stone, or choose a column and then the point. You can also type it, like `/move h8`: the column's letter, then the row, counted from the bottom.

## Legend and lessons

gomoku-legend-points = A point is its column's letter and its row's number, counted from the bottom: h8.
gomoku-legend-last = 🔴 A red dot marks the last stone. The buttons are the free points nearest to it.
gomoku-legend-cross = ✕ A red cross is a point that Black may not play.
gomoku-lesson-five = You are ⚫, with four in a row. Make it five.
gomoku-lesson-five-why = Five in a row wins: across, up or diagonally.
gomoku-lesson-block-four = White has four in a row. Stop the fifth.
gomoku-lesson-block-four-why = A four must be blocked at once, unless you can make five first.
gomoku-lesson-block-three = White has three in a row, open at both ends. Block it.
gomoku-lesson-block-three-why = Left alone, an open three becomes a four with two open ends, and you can block only one.
gomoku-lesson-open-four = White has ignored your open three. Make a four that cannot be stopped.
gomoku-lesson-open-four-why = White can block one end, and you win at the other.
gomoku-lesson-fork = Find the one stone that makes two open threes.
gomoku-lesson-fork-why = One stone cannot answer two threats. Most games are won this way.
