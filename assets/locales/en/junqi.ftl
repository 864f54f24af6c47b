## The game and its options

junqi-name = Junqi
junqi-about = Two armies of hidden ranks: outguess your opponent and take the flag.
junqi-option-mode = Dark: you see only your own ranks. Open: both armies show. Flip: all start face down
junqi-mode-dark = Dark
junqi-mode-open = Open
junqi-mode-flip = Flip
junqi-option-deductions = In dark mode, show each player what the fights have proved
junqi-deductions-need-dark = Deductions are for dark mode, where ranks stay hidden. Leave them out, or choose mode dark.

## Pieces

junqi-red = Red
junqi-blue = Blue
junqi-marshal = Marshal (9)
junqi-general = General (8)
junqi-major-general = Major general (7)
junqi-brigadier = Brigadier (6)
junqi-colonel = Colonel (5)
junqi-major = Major (4)
junqi-captain = Captain (3)
junqi-lieutenant = Lieutenant (2)
junqi-engineer = Engineer (1)
junqi-bomb = Bomb
junqi-mine = Mine
junqi-flag = Flag
junqi-piece = { $colour }'s { $rank }
junqi-piece-hidden = a { $colour } piece
junqi-piece-face-down = a face-down piece
junqi-several = { $rank } ×{ $count }
junqi-badge-red = 🔴 Red
junqi-badge-blue = 🔷 Blue
junqi-badge-none = ❔ No colour yet
junqi-badge-ready = { $badge }, ready

## The story

junqi-deploying = Both sides are setting out their armies in secret.
junqi-arrange = Nobody else sees your army. If time runs out, it stands as it is.
junqi-waiting = Your army is ready. Play starts when your opponent's is.
junqi-flipped = { $player } flipped { $point }: { $piece }.
junqi-moved = { $action }: { $mover } moved.
junqi-won = { $action }: { $mover } took { $defender }.
junqi-lost = { $action }: { $mover } attacked { $defender } and fell.
junqi-both-fell = { $action }: { $mover } attacked { $defender }, and both fell.
junqi-flag-shown = { $colour }'s marshal has fallen, which shows the flag on { $point }.
junqi-flip-options = At this table a flag can be taken, by any piece that moves, once its three mines are gone. Headquarters hold nobody, and losing attacks are allowed.
junqi-no-colours = Nobody has a colour yet: flip the same colour twice running to take it.
junqi-guards = Mines guarding the flag: Red { $red }, Blue { $blue }.
junqi-quiet = { $count } moves without a fight: at { $limit } it is a draw.
junqi-repeated = This position has stood twice. A third time is a draw.
junqi-losses = { $colour } has lost: { $pieces }.
junqi-losses-count =
    { $colour } has lost { $count ->
    [one] one piece
    *[other] { $count } pieces
    }.
junqi-end-flag = { $colour }'s flag has been taken.
junqi-end-pieces = { $colour } has no piece left that can move.
junqi-end-hemmed-in = { $colour } is hemmed in and has no move.
junqi-end-spent = Neither side has a piece left that can move.
junqi-end-quiet = { $limit } moves have passed without a fight.
junqi-end-repetition = The same position has stood three times.

## The board in words

junqi-alt = A Junqi board, files a to e and rows 1 to 12.
junqi-alt-army = { $colour }: { $groups }.
junqi-alt-group = { $name } { $points }
junqi-alt-hidden = hidden
junqi-alt-face-down = Face down: { $points }.
junqi-proved = Proved: { $entries }
junqi-marked = Your marks: { $entries }
junqi-legend =
    r Red  b Blue  9 beats 8…
    X bomb  N mine  F flag
    ( ) camp  [ ] HQ  == rail

## Controls

junqi-key-arrange = Set out my army
junqi-key-shuffle = Shuffle
junqi-key-ready = Ready
junqi-key-back = Back
junqi-key-notebook = ✏️ Mark
junqi-key-clear = Clear
junqi-key-piece = { $point } { $rank }
junqi-menu-swap = Swap a piece…
junqi-menu-partner = Swap it with…
junqi-menu-presets = Start from a preset (anyone can know these)…
junqi-menu-piece = Move a piece…
junqi-menu-destination = Move to…
junqi-menu-flip = Flip…
junqi-menu-notebook = Mark an enemy piece…
junqi-menu-part = { $title } { $first } to { $last }
junqi-prompt-swap = Swap the { $rank } on { $point } with which piece?
junqi-prompt-piece = Choose a piece to move.
junqi-prompt-destination = Where should the { $rank } on { $point } go?
junqi-prompt-notebook = Which enemy piece? Only you see your marks, and they follow the piece.
junqi-prompt-mark = What do you take the piece on { $point } for?
junqi-mark-big = + Big
junqi-mark-small = – Small
junqi-mark-beware = ! Beware
junqi-preset-fortress = Fortress: three mines round the flag
junqi-preset-assault = Assault: the strongest pieces lead
junqi-preset-ambush = Ambush: bait in front, bombs behind
junqi-preset-feint = Feint: mines round the wrong headquarters
junqi-does-attack = { $rank } attacks { $target }
junqi-does-probe = { $rank } attacks
junqi-does-camp = { $rank } into a camp
junqi-does-trap = { $rank } into a headquarters, for good
junqi-does-swap = { $one } and { $other }
junqi-does-shuffle = draw another layout
junqi-does-ready = play with this layout

## Refusals

junqi-off-board = There is no { $point }. Points run from a1 to e12.
junqi-still-deploying = The armies are still being set out. Use { $example }, shuffle or layout TEXT, then ready.
junqi-deployment-over = The armies are set. Move a piece, like { $example }.
junqi-no-deployment = Flip mode has no layouts. Flip a piece, like flip a6, or move one, like a6-a7.
junqi-swap-stray = You have no piece on { $point }. Yours stand from { $first } to { $last }, outside the camps.
junqi-swap-alike = That would change nothing. Choose two pieces of different ranks.
junqi-not-face-down = There is no face-down piece on { $point }. Try flip { $example }.
junqi-nothing-to-flip = A move names two points, like { $example }.
junqi-can-move = { $cause } You can move: { $points }.
junqi-can-flip = { $cause } Try flip { $example }.
junqi-can-go = { $cause } From { $from } you can go to: { $points }.
junqi-not-yours = You have no piece to move on { $point }.
junqi-immobile = Mines and the flag never move.
junqi-trapped = A piece in a headquarters never moves.
junqi-blocked = The piece on { $point } has nowhere to go.
junqi-own-piece = Your own piece is on { $point }.
junqi-partners-piece = Your partner's piece is on { $point }.
junqi-corner = Only an engineer turns corners on the railway.
junqi-too-far = One move does not reach { $point }.
junqi-no-jumping = The way to { $point } is blocked, and nothing jumps.
junqi-face-down-target = A face-down piece cannot be attacked.
junqi-sheltered = A piece in a camp cannot be attacked.
junqi-flag-guarded = A flag cannot be attacked until all three of its mines are gone.

## Layouts and positions

junqi-layout-flag = The flag must stand in one of your two headquarters.
junqi-layout-mine = Mines must stand on your two back rows.
junqi-layout-bomb = A bomb may not stand on your front row.
junqi-layout-camps = The five camps start empty and every other point is filled. Write the front row first, like { $example }.
junqi-layout-counts = That is not a whole army. It has { $faults }.
junqi-miscount = { $found } of { $code }, { $rank }, instead of { $wanted }
junqi-layout-unreadable = { $cause } Write six rows, the front row first, with a dot for each camp, like { $example }. Chinese names work too.
junqi-layout-stray = “{ $text }” is not a piece.
junqi-layout-length = A layout has 30 points, and this has { $found }.
junqi-file-replay = That is a QQ replay (.jgs). Send a layout file (.jql) or layout text.
junqi-file-damaged = That .jql file is damaged: it should be 50 bytes that name every piece. Save it again, or send layout text.
junqi-file-unknown = That is neither a QQ .jql file nor a short text that I can read. Save the layout's text as UTF-8.
junqi-position-unreadable = A position is rows 12 down to 1 joined by /, five characters each (MGDBCJKLEXNF for Red, lower case for Blue, a dot for none), then a space and r or b.
junqi-position-excess = { $colour } has too many of { $rank }: an army has { $most }.
junqi-position-flagless = The position has no flag. Give each side one: F and f.
junqi-position-flip = Flip mode has no position text. Give a seed and its moves instead.

## The rules

junqi-rules-aim = Take the enemy's flag. Each side has 25 pieces, and you take turns to move one.
junqi-rules-deploy = First both sides set out their armies in secret: the flag in a headquarters, mines on the two back rows, no bomb on the front row, and the camps empty. Red moves first.
junqi-rules-deal = All 50 pieces are shuffled and laid face down. On your turn, flip one or move one of yours. Whoever first flips the same colour twice running takes that colour; until then, only flip.
junqi-rules-moving = A piece takes one step along a road (thin line), or goes any distance straight along a railway (chequered line). Only engineers turn corners on the railway, and nothing jumps. Mines and flags never move. A piece in a camp (circle) cannot be attacked.
junqi-rules-headquarters = A piece in a headquarters (starred box) never moves again, but can be attacked.
junqi-rules-ranks = From the strongest: Marshal 9, General 8, Major general 7, Brigadier 6, Colonel 5, Major 4, Captain 3, Lieutenant 2, Engineer 1.
junqi-rules-fighting = Move onto an enemy piece to attack it. The stronger wins, and equals both fall. A bomb falls together with whatever it meets. An engineer clears a mine; any other officer falls to it, and the mine stays.
junqi-rules-dark = You see only your own ranks, and a fight shows only who fell. When a marshal falls, that side's flag is shown to all. Use Mark to note your guesses. Everything is revealed at the end.
junqi-rules-open = Once both sides are ready, both armies are shown to everyone.
junqi-rules-flip = Face-down pieces block the way and cannot be attacked. Headquarters are ordinary points. A flag can be attacked, by any piece that moves, only when all three mines of its colour are gone.
junqi-rules-deductions = Deductions are on: enemy pieces show what you could prove about them. ≥7 is a 7 or stronger, two signs are alternatives, and a struck-out mine is a piece on the back rows that cannot be one.
junqi-rules-ending = You also lose when you have no piece that can move, or no move on your turn. It is a draw when both sides run out together, after 70 moves in a row with no fight (or flip), or when a position stands for the third time.

## Hints

junqi-why-ready = This layout will do. Keep the flag behind mines, and a bomb close behind a strong piece.
junqi-why-waiting = No fight is worth starting yet, so regroup and keep your options open.
junqi-why-any-flip = Until someone has a colour, one flip is as good as another.
junqi-why-flip = No move gains more than a flip, and the pieces around this one make it the best to turn up.
junqi-why-draw = This draws the match, which is the best on offer.
junqi-why-flag = That is the flag: take it and win.
junqi-why-headquarters = The flag is in this headquarters about { $percent }% of the time. If not, you will know where it is.
junqi-why-mine = Only an engineer clears a mine and lives, and mines stand between you and the flag.
junqi-why-likely-mine = This piece has never moved, and is a mine about { $percent }% of the time: work for an engineer.
junqi-why-bomb = A bomb takes anything with it, and this target is worth one.
junqi-why-capture = Your { $rank } is sure to win this fight.
junqi-why-trade = Both pieces should fall, and the exchange suits you.
junqi-why-odds = Going by the fights so far, your { $rank } wins here about { $percent }% of the time.
junqi-why-sacrifice = This gives up a piece, because everything else costs more.
junqi-why-probe = A probe: even if this piece falls, you learn what you are facing.
junqi-why-escape = A stronger piece can probably reach your { $rank }, so step out of its way.
junqi-why-guard = This puts a guard beside your flag.
junqi-why-camp = Take the camp: nothing can attack you there, and you can strike in eight directions.
junqi-why-threat = From there your { $rank } threatens { $point }.
junqi-why-advance = This brings your { $rank } nearer to a fight that suits it.

## Legend, fights and lessons

junqi-layout-many = That holds { $count } layouts. Send one at a time: copy its six rows into a file or a message of their own.
junqi-numbered = #{ $number } { $fight }
junqi-legend-ranks = The higher number wins, and equals both fall: **9** 司令 Marshal, **8** 军长 General, **7** 师长 Major general, **6** 旅长 Brigadier, **5** 团长 Colonel, **4** 营长 Major, **3** 连长 Captain, **2** 排长 Lieutenant, **1** 工兵 Engineer.
junqi-legend-bomb = 💣 炸弹 **Bomb** falls together with whatever it meets.
junqi-legend-mine = ✴️ 地雷 **Mine** never moves, and beats every attacker but an engineer or a bomb.
junqi-legend-flag = 🚩 军旗 **Flag** never moves. Any piece that takes it wins.
junqi-legend-flag-guarded = 🚩 军旗 **Flag** never moves. Once its three mines are gone, any piece that takes it wins.
junqi-legend-board = A thin line is a road: one step. A chequered line is a railway: any distance, and only engineers turn corners. A circle is a camp, safe from attack.
junqi-lesson-rank = You are Red. Your 7 on c6 can reach two Blue pieces along the railway. Attack the one that it beats.
junqi-lesson-rank-why = The higher number wins a fight, and equals both fall.
junqi-lesson-camp = Blue's 9 is about to come down the railway at your 8. Step into a camp, one of the circles.
junqi-lesson-camp-why = Nothing can attack a piece in a camp, and it can strike out in eight directions.
junqi-lesson-bomb = No rank beats Blue's 9 on a9. Find another way to be rid of it.
junqi-lesson-bomb-why = A bomb falls together with whatever it meets, so save yours for the strongest pieces.
junqi-lesson-mine = The mine on d11 guards Blue's flag, and would kill even your 9. Clear it with the right piece.
junqi-lesson-mine-why = The engineer, your weakest piece, is the only one that clears mines, and the only one that turns corners on the railway.
junqi-lesson-flag = In a real match the enemy's ranks are hidden. But Blue's 9 has fallen, and that shows the flag. Take it.
junqi-lesson-flag-why = Taking the flag wins. Until then, every fight tells you something about a hidden piece.
