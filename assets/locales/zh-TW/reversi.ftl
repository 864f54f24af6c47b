## The game

reversi-name = 黑白棋
reversi-about = 夾住對方的棋子就能翻轉，終局子多者勝。
reversi-black = 黑方
reversi-white = 白方
reversi-badge-black = ⚫ 黑方 { $score }
reversi-badge-white = ⚪ 白方 { $score }

## Rules

reversi-rules-aim = 終局時己方顏色的棋子多者獲勝。黑方先行。
reversi-rules-move = 落子時，新子要和己方另一枚棋子在橫、豎或斜線上夾住一串相連的對方棋子。所有被夾住的棋子都翻成己方顏色。每一手至少要翻轉一子。
reversi-rules-end = 無處可下時自動停一手；有棋可下就必須下。雙方都無處可下時終局。剩餘空格計給勝方，所以比分合計為 64，和棋為 32 比 32。
reversi-rules-marks = 帶座標的圓圈是可以落子的位置：點對應的按鈕，或輸入 /move f5 這樣的指令。橘色圓環是最後一手，菱形是它翻轉的棋子。
reversi-rules-tip = 小竅門：角上的棋子永遠不會被翻，所以別輕易下在空角旁邊。開局時，可下的位置多比棋子多更重要。

## Refusals

reversi-off-board = { $square } 不在棋盤上。請用字母 a 到 h 加數字 1 到 8，例如 f5。
reversi-taken = { $square } 已經有棋子了。可以下在：{ $legal }。
reversi-no-flip = 下在 { $square } 翻不了子，每一手至少要夾住對方一子。可以下在：{ $legal }。
reversi-no-passing = 有棋可下時不能停一手，無處可下時會自動跳過。請下在有標記的格子，寫法如 f5。
reversi-position-sign = 局面裡不能有「{ $sign }」。請用 X 表示黑子，O 表示白子，- 表示空格。
reversi-position-shape = 局面應為 a1 到 h8 的 64 格，空一格，再用 X 或 O 表示輪到哪一方。除空白外應有 65 個字元且以 X 或 O 結尾，這裡有 { $count } 個。

## At the table

reversi-flips = 翻 { $count } 子
reversi-discs = { $count } 子
reversi-played = { $colour }下在 { $square }，翻了 { reversi-discs }。
reversi-played-on = { $passer }無處可下，{ $colour }連下 { $squares }，共翻了 { reversi-discs }。
reversi-passed = { $colour }無處可下，停一手。
reversi-tally = 黑 { $black } 子，白 { $white } 子，還剩 { $empty } 格。
reversi-final-score = 最終比分：黑 { $black }，白 { $white }。
reversi-full = 棋盤已下滿。
reversi-stuck = 雙方都無處可下，剩餘 { $count } 個空格計給{ $winner }。
reversi-stuck-level = 雙方都無處可下，剩餘空格雙方平分。
reversi-more-squares = 更多位置（{ $first } 起）

## The board in words

reversi-alt-board = 黑白棋棋盤，a1 在左上角。
reversi-alt-last = 最後一手 { $square }，翻轉了 { $flips }。
reversi-alt-legal = { $colour }可以下在 { $squares }。
reversi-alt-discs = { $colour }的棋子：{ $squares }。
reversi-text-key =
    X 黑 { $black }，O 白 { $white }
    可下 *  最後一手 [ ]
    被翻轉 ( )

## Hints

reversi-why-only = 這是唯一能下的位置。
reversi-why-wins = 已算到終局：雙方都下最佳著法時，這手能贏 { $margin } 子。
reversi-why-draws = 已算到終局：雙方都下最佳著法時，這手能守和，沒有能贏的下法。
reversi-why-loses = 已算到終局：對方不失誤的話怎麼下都會輸，這手只輸 { $margin } 子。
reversi-why-corner = 佔角。角上的棋子永遠不會被翻，還能穩住兩條邊。
reversi-why-pass = 這手讓對方無處可下。
reversi-why-settled = 這手讓你多出 { $count } 枚穩定子，它們再也不會被翻。
reversi-why-sacrifice = 這手之後對方可以佔角，但往後算，其他下法似乎損失更大。
reversi-why-guards = 只有這手不會把角讓給對方。
reversi-why-squeezes = 這手之後對方只剩 { $count } 處可下，比其他下法都少。可下的位置越少，越容易被迫下出壞棋。
reversi-why-quiet = 這是一手靜著，幾乎不給對方增加新的落點。
reversi-why-ahead = 這手不送角，往後算也最有利。不到最後關頭，有棋可下比子多更重要。

## Legend and lessons

reversi-legend-moves = ◯ 標著座標的圓圈：輪到的一方可以落子的地方。
reversi-legend-last = 🟠 橙色圓圈是上一手，🔸 是它翻轉的棋子。
reversi-legend-score = 下方的橫條是雙方各佔 64 格中的多少，過半即勝。
reversi-lesson-flip = 你執 ⚫。讓新落的子和自己的另一子夾住白子：任選一個圓圈落子。
reversi-lesson-flip-why = 被夾住的棋子會翻成你的顏色，每一手都必須翻子。終局時子多者勝。
reversi-lesson-lines = 找出能同時在三個方向夾住白子的一手。
reversi-lesson-lines-why = 橫、豎、斜，凡是被夾住的都會翻轉。
reversi-lesson-corner = 下一顆永遠不會被翻回去的棋子。
reversi-lesson-corner-why = 角上的棋子夾不住，永遠是你的；從角上連出去的邊也一樣。
reversi-lesson-danger = 有兩手棋會把角送給白方。請避開它們。
reversi-lesson-danger-why = 空角旁邊的棋子（如 b2、g7）會成為對手佔角的跳板。
