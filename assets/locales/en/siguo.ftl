## The game and its options. What it has in common with Junqi is worded in junqi.ftl.

siguo-name = Four-nation Junqi
siguo-about = Junqi for two against two: partners sit opposite, and need both enemy flags.
siguo-option-mode = Dark: you see only your own ranks. Partner: your partner's too. Open: all four armies show
siguo-mode-dark = Dark
siguo-mode-partner = Partners see each other
siguo-mode-open = Open

## The story

siguo-orange = Orange
siguo-green = Green
siguo-piece-hidden = { $colour }'s piece
siguo-badge = { $shape } { $colour }
siguo-badge-out = { $badge }, out
siguo-deploying = All four are setting out their armies in secret.
siguo-arrange-together = Only your partner sees your army. If time runs out, it stands as it is.
siguo-waiting = Your army is ready. Play starts when all four are.
siguo-skipped = { $colour } missed a turn: time-out { $used } of { $limit }.
siguo-out-flag = { $colour } has lost the flag, and is out.
siguo-out-no-move = { $colour } has no move left, and is out.
siguo-out-resigned = { $colour } has resigned, and is out.
siguo-out-time = { $colour } has missed five turns, and is out.
siguo-end-beaten = { $one } and { $other } are both out.

## The board in words

siguo-alt = A four-nation Junqi board, files A to Q and rows 1 to 17.
siguo-legend =
    r Red + o Orange, b Blue + g Green
    9 beats 8…  X bomb  N mine  F flag
    () camp  [] HQ  = rail
siguo-legend-flag = 🚩 军旗 **Flag** never moves. Any piece that takes it puts that whole army out.
siguo-legend-armies = The squares 🟥🟧 play against the discs 🔵🟢. Gold arrows are the moves since your last turn. Each corner counts an army's pieces.

## Refusals

siguo-off-board = There is no { $point }. The board is a cross: files G to K up the middle, rows 7 to 11 across it, and nine posts where they meet.
siguo-position-unreadable = A position lists the pieces of seats 1 to 4, joined by / and with - for a seat that is out, then a space and the seat to move. For example: Fh1,Mg6/El7,Fq8/-/Xf9,Fa10 1
siguo-position-twice = Two pieces stand on { $point }.
siguo-position-beaten = Each side needs a seat that is in: 1 or 3, and 2 or 4.
siguo-position-excess = Seat { $seat } has too many of { $rank }: an army has { $most }.
siguo-position-flagless = Seat { $seat } needs its flag in one of its own headquarters: { $posts }.

## The rules

siguo-rules-aim = Red and Orange play against Blue and Green, with partners opposite. Put both enemies out to win. Each army has 25 pieces, and turns go anticlockwise from Red.
siguo-rules-deploy = First all four set out their armies in secret: the flag in a headquarters, mines on the two back rows, no bomb on the front row, and the camps empty.
siguo-rules-curves = A curve joins each front corner to the next, and any piece can slide round it from one side railway to the other. Your partner's pieces block you like your own.
siguo-rules-dark = You see only your own ranks, not even your partner's, and a fight shows only who fell. When a marshal falls, that army's flag is shown to all. Use Mark to note your guesses. Everything is revealed at the end.
siguo-rules-partner = You see your own ranks and your partner's, and a fight shows only who fell. When a marshal falls, that army's flag is shown to all. Use Mark to note your guesses. Everything is revealed at the end.
siguo-rules-open = Once all four are ready, every army is shown to everyone.
siguo-rules-out = You are out when your flag falls, you have no move left, or you resign. Your pieces leave the board and your partner plays on. You still win or lose together.
siguo-rules-ending = Running out of time costs you that turn, and the fifth time puts you out. It is a draw after 70 moves in a row with no fight, or if everyone still in agrees.

## Hints

siguo-why-flag = That is a flag: take it, and its whole army leaves the board.
siguo-why-own-flag = An enemy is closing on your flag, and this is the best way to stop it.
siguo-why-partners-flag = An enemy is closing on your partner's flag, and this helps to stop it.
siguo-why-make-way = This gets out of your partner's way.

## Lessons

siguo-lesson-sides = You are Red, and the other square army is your partner's. Your 7 on I7 can reach three pieces. Attack the enemy that it beats.
siguo-lesson-sides-why = Squares play against discs. The higher number wins a fight, and a partner's piece only blocks you.
siguo-lesson-curve = A curve joins your right-hand railway to Blue's. Slide your 8 round it and attack.
siguo-lesson-curve-why = Any piece can take a curve in one move, so your neighbours are closer than they look.
siguo-lesson-rescue = Green's 9 is two moves from your partner's flag, and your partner cannot stop it. You can.
siguo-lesson-rescue-why = A bomb falls together with anything. Watch your partner's flag as well as your own: alone, you would face two armies.
siguo-lesson-flag = In a real match you see only your own ranks. But Blue's 9 has fallen, and that shows the flag. Take it.
siguo-lesson-flag-why = Blue's whole army has left the board. Put Green out too and your side wins, even if one of you is out by then.
