## The game and its options

aeroplane-name = Aeroplane Chess
aeroplane-about = Roll, jump and fly your planes round the board, and knock the others back. For 2 to 4.
aeroplane-option-players = How many play, 2 to 4 (2 by default)
aeroplane-option-rules = Which house rules to play by (classic by default)
aeroplane-option-planes = Planes each, 2 to 4 (4 by default); fewer make a shorter game
aeroplane-rules-classic = classic (off on 6)
aeroplane-rules-online = online (off on 5 or 6, blockades)
aeroplane-rules-quick = quick (off on 2, 4 or 6)
aeroplane-routine-on = Auto-roll
aeroplane-routine-off = Stop auto-roll

## Names

aeroplane-red = Red
aeroplane-blue = Blue
aeroplane-yellow = Yellow
aeroplane-green = Green
aeroplane-plane = { $colour } { $plane }
aeroplane-who = { $sign } { $player }
aeroplane-in-hangar = in the hangar
aeroplane-on-pad = on the take-off pad
aeroplane-on-ring = on square { $square }
aeroplane-in-column = { $left } from the finish
aeroplane-at-finish = finished
aeroplane-rolls-six = a 6
aeroplane-rolls-five-six = a 5 or a 6
aeroplane-rolls-even = a 2, a 4 or a 6
aeroplane-badge = { $sign } { $colour } · 🏁 { $finished }/{ $planes }
aeroplane-badge-left = { $sign } { $colour }
aeroplane-badge-absent = not playing

## Controls

aeroplane-key-roll = 🎲 Roll
aeroplane-key-plane = ✈️ { $plane }
aeroplane-key-hangar = 🛫 { $plane }
aeroplane-key-finished = 🏁 { $plane }
aeroplane-prompt-choose = Choose a plane. The rings show where each would land.
aeroplane-prompt-take-off = It takes { $rolls } to take off.
aeroplane-describe-roll = roll the die

## Refusals

aeroplane-roll-first = Roll the die first: tap Roll, or play “roll”.
aeroplane-already-rolled = You have already rolled { $die }. Choose a plane: { $planes }.
aeroplane-no-such-plane = You have no plane { $plane }. You can move: { $planes }.
aeroplane-already-in = Plane { $plane } has finished. You can move: { $planes }.
aeroplane-grounded = Plane { $plane } needs { $rolls } to take off. You can move: { $planes }.
aeroplane-position-unreadable = Write a position like “{ $example }”: up to four planes each for Red, Blue, Yellow and Green (h or 0 to 56; - for a colour not playing), the colour to move (r, b, y or g), and the waiting roll (1 to 6, or -).
aeroplane-position-alone = A position needs planes of at least two colours.
aeroplane-position-mover = { $colour } has no plane left to move. Give the turn to a colour that has.
aeroplane-position-shared = { $first } and { $second } stand on the same square of the ring. Move one of them.

## The story

aeroplane-moved = { $who } rolled { $die }: plane { $plane } { $deeds }.
aeroplane-then = { $first }, { $next }
aeroplane-took-off = took off
aeroplane-walked =
    moved { $squares ->
        [one] one square
       *[other] { $squares } squares
    }
aeroplane-turned-in = entered its home column
aeroplane-finished = reached the finish 🏁
aeroplane-bounced = overshot and bounced back to { $left } from the finish
aeroplane-blocked = was turned back by a blockade
aeroplane-jumped = jumped
aeroplane-flew = flew the shortcut
aeroplane-flight-closed = found the shortcut blocked
aeroplane-captured = sent { $planes } back to the hangar 💥
aeroplane-crashed = hit a blockade and went back to the hangar with { $planes } 💥
aeroplane-placed =
    { $moved } All planes are in, for { $place ->
        [1] first
        [2] second
       *[3] third
    } place!
aeroplane-stuck = { $who } rolled { $die } and could not take off.
aeroplane-third-six = { $who } rolled a third 6, which sent { $planes } back to the hangar 💥
aeroplane-third-six-spared = { $who } rolled a third 6, which ended the turn.
aeroplane-left = { $who } left, and their planes are off the board.
aeroplane-earlier = Earlier: { $event }
aeroplane-rolled = { $who } rolled { $die }.
aeroplane-rolls-again = A 6 earns another roll.
aeroplane-two-sixes = Another roll, but a third 6 would send back the planes just moved.
aeroplane-over = Only one player was left, so all the places are settled.

## The picture in words

aeroplane-alt-board = An Aeroplane Chess board. Each colour counts its own squares; the finish is 56.
aeroplane-alt-fleet = { $colour }: { $planes }.
aeroplane-alt-plane = plane { $plane } { $place }
aeroplane-alt-die = { $colour } rolled { $die }.

## Hints

aeroplane-why-roll = There is nothing to choose until the die is rolled.
aeroplane-why-only = This roll leaves no other choice.
aeroplane-why-finish = It reaches the finish exactly, and such a roll can be a long time coming.
aeroplane-why-capture = It sends { $planes } back to the hangar, to start all over again.
aeroplane-why-take-off = Rolls that take off are scarce, and each plane in the air gives you more choice.
aeroplane-why-fly = It takes the shortcut, which saves twelve squares.
aeroplane-why-column = It leaves the ring for your home column, where no pursuer can follow.
aeroplane-why-blockade = It makes a blockade, which other planes cannot walk past.
aeroplane-why-escape = That plane is within a rival's reach, and fewer rolls can hit it after this move.
aeroplane-why-jump = It lands on your own colour and jumps four squares more.
aeroplane-why-wait = It spends the roll in the home column, and your other planes stay where they are better placed.
aeroplane-why-safe = It lands where no rival can reach it with one roll.
aeroplane-why-risk = It lands within a rival's reach, but your chances are still best this way.

## The rules

aeroplane-how-goal = Be the first to fly all { $planes } of your planes from the hangar, clockwise round the ring and up your home column to the finish in the middle.
aeroplane-how-turn = Roll the die, and move one plane that many squares. A plane needs { $rolls } to leave the hangar, and goes only as far as the take-off pad. A 6 earns another roll.
aeroplane-how-three-sixes = A third 6 in one turn is not played: the planes that the first two moved go back to the hangar, unless they have finished, and the turn ends.
aeroplane-how-jump = Land on your own colour, and you jump four squares to the next one. Land where your dashed line starts, and you fly along it across the board. A move has at most one jump and one flight, in either order.
aeroplane-how-capture = Wherever you stop on the ring, before or after a jump or a flight, rival planes go back to their hangar. No square of the ring is safe. A flight also hits planes on the home square that it crosses.
aeroplane-how-stacks = Your planes may share a square. They still move one at a time, block nobody, and are captured together.
aeroplane-how-blockades = Two or more planes of one colour on a square are a blockade. A rival that walks into it spends its remaining pips backwards, with no jump or flight; one that stops on it goes back to the hangar with the whole blockade. Jumps pass over it. A blockade on the square that a flight crosses closes that flight.
aeroplane-how-finish = The finish takes an exact roll. With more, the plane bounces back by the pips left over.
aeroplane-how-places = After the winner, the others play on for places. Whoever leaves takes the lowest place still free.
aeroplane-how-to-play = Tap Roll and then a plane, or play “roll” and a plane's number. A roll that leaves no choice plays itself, and auto-roll throws the die for you. If your time runs out, your turns are played for you until you return; if you never do, you come last.

## Legend and lessons

aeroplane-legend-hangar = Each corner is a hangar, and shows that colour's latest roll. A frame marks whose turn it is.
aeroplane-legend-squares = A square of your own colour jumps you four on. Your dashed line is a shortcut.
aeroplane-legend-rings = A numbered ring shows where that plane would land with this roll.
aeroplane-legend-keys = On the buttons, 🛫 is in the hangar, ✈️ in the air and 🏁 finished.
aeroplane-lesson-roll = You are 🔴, with both planes in the hangar. Roll the die.
aeroplane-lesson-roll-why = A 6! It takes a 6 to take off, and a 6 also earns another roll.
aeroplane-lesson-jump = You rolled 3. Move the plane that lands on a red square.
aeroplane-lesson-jump-why = On your own colour, a plane jumps four squares more.
aeroplane-lesson-fly = You rolled 4. Move the plane that reaches the red dashed line.
aeroplane-lesson-fly-why = The shortcut saves twelve squares, and this plane jumped on from there too.
aeroplane-lesson-capture = You rolled 5. Land on Yellow's plane.
aeroplane-lesson-capture-why = It goes back to its hangar to start again. The same can happen to you, so keep out of a rival's reach.
aeroplane-lesson-finish = You rolled 4. Bring a plane to the finish.
aeroplane-lesson-finish-why = The finish takes an exact roll, or the plane bounces back. The first to bring every plane in wins.
