## The board and its details

link = [{ $text }]({ $link })
board-pair = { $left }  │  { $right }
print-committed = 🔒 `{ $hex }`
result-best-time = ⭐ That is a new best time!
log-title = **So far**
log-empty = There is nothing to look back over yet.
log-moves = #{ $first } { $moves }
button-log = Log
button-legend = Legend
button-switch = { $label } on/off
button-last-layout = Use my last layout
layout-no-last = None of your latest matches of this game had a layout.

## Offers

offer-reset-series = 0️⃣ { $players } would like to reset the series score. The request lapses { $when }.
offer-declined = ✖ { $player } declined the { $offer }.
offer-withdrawn = ✖ { $player } withdrew the { $offer }.
offer-lapsed = ⌛ The { $offer } by { $player } has lapsed.
offer-not-yours = Only whoever made the offer can withdraw it. You can accept or decline.
reset-enough = You have asked twice already, and the score stands.
the-draw = offer of a draw
the-undo = request to undo
the-rematch = offer of a rematch
the-reset = request to reset the score
button-accept-draw = Accept draw
button-accept-undo = Accept undo
button-accept-rematch = Accept rematch
button-accept-reset = Accept reset
button-withdraw = Withdraw
the-pause = request to pause
button-accept-pause = Accept pause
