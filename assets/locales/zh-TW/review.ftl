## Games from elsewhere

import-records-only = 這個遊戲只支援 Turnhall 自己的對局紀錄，即 /export 匯出的 .json 檔案。
import-nothing = 沒有從中找到對局。請給出 f5d6c3 或 h8i9j10 這樣的著法，或 PGN、GGF、SGF、.psq 檔案，或 Turnhall 對局紀錄。
import-other-game = 這個檔案標明它是另一種遊戲的棋譜。
import-other-record = 這是{ $game }的對局紀錄。
import-flawed-record = 這份對局紀錄無法使用：{ $flaw }
import-too-large = 檔案太大：外來棋譜最大 { $most } KB。
import-too-long = 著法太多：最多 { $most } 手。
import-sgf-damaged = 這份 SGF 已損壞或不完整：括號沒有閉合，或節點之間有多餘內容。
import-bad-move = 第 { $number } 手（{ $text }）不合法。{ $why }
import-over = 對局已經結束。
import-first-of-several = 檔案裡有多盤棋，這裡取的是第一盤。
gomoku-import-position = 這個遊戲的局面就用已下的著法表示，例如 h8i9j10。
gomoku-import-size = 檔案裡的棋盤是 { $size }，而五子棋棋盤須為 { $least } 到 { $most } 路的正方形。
gomoku-import-off-board = 第 { $number } 手（{ $text }）不是 { $size } 路棋盤上的點。
gomoku-import-colour = 第 { $number } 手的顏色不對：黑方先行，雙方輪流落子。
gomoku-import-set-up = 擺好的棋子不可能由對局形成：黑子須與白子一樣多或多一枚，且都在棋盤上。

## What a review says of any game

review-no-moves = 沒有可以覆盤的著法。
review-accuracy = 準確率 { $percent }%
review-inaccuracies = 緩著 { $count } 次
review-mistakes = 失誤 { $count } 次
review-blunders = 敗著 { $count } 次
review-only = { $played } 是唯一的下法。
review-best = { $played } 是找到的最佳下法。
review-close = 電腦更傾向 { $best }，但無法斷定 { $played } 更差。
review-worse = { $played } 之後勝率約為 { $to }%，而 { $best } 能保持 { $from }%。
review-unattended = 這一手是在玩家離開時代走的。

## Reversi

reversi-review-win-to-loss = 雙方都下最佳著法時，{ $played } 會輸 { $lost } 子，而 { $best } 能贏 { $won } 子。
reversi-review-win-to-draw = 雙方都下最佳著法時，{ $played } 只能和棋，而 { $best } 能贏 { $won } 子。
reversi-review-draw-to-loss = 雙方都下最佳著法時，{ $played } 會輸 { $lost } 子，而 { $best } 能守和。
reversi-review-exact = 算到終局，{ $played } 比 { $best } 少得 { $count } 子，但不影響勝負。
reversi-review-wipeout = { $played } 會被對方吃光所有棋子，下 { $best } 就能避免。
reversi-review-gives-corner = { $played } 把角讓給了對方，比 { $best } 差約 { $count } 子。
reversi-review-misses-corner = { $played } 錯過了佔角 { $best }，差約 { $count } 子。
reversi-review-frees = 比起 { $best }，{ $played } 讓對方多出不少落點，損失約 { $count } 子。
reversi-review-costs = { $played } 比 { $best } 差約 { $count } 子。

## Gomoku

gomoku-review-first = 第一手可以隨個人喜好。
gomoku-review-swap2 = Swap2 開局是雙方的博弈，不作評判。
gomoku-review-five = { $played } 連成五子。
gomoku-review-wins = { $played } 之後必勝。
gomoku-review-lost = 對方不失誤的話，這裡怎麼下都會輸。
gomoku-review-misses-five = 下 { $best } 就直接連成五子了。
gomoku-review-win-to-loss = { $played } 之後必敗，而 { $best } 本可必勝。
gomoku-review-misses-win = 下 { $best } 可以必勝，而 { $played } 之後沒有找到必勝的下法。
gomoku-review-ignores-four = { $played } 沒有擋衝四，必須擋在 { $best }。
gomoku-review-three-wins = { $played } 擋不住活三帶起的進攻，應該下在 { $best }。
gomoku-review-allows-win = { $played } 讓對方有了必勝的下法，而下 { $best } 之後沒有找到這樣的下法。
gomoku-review-wasted-four = { $played } 過早衝四，勝率約為 { $to }%，而 { $best } 能保持 { $from }%。

## Aeroplane Chess

aeroplane-review-lucky = 幸運的 { $die } 點，率先到家的機會從 { $from }% 升到 { $to }%。
aeroplane-review-unlucky = 倒楣的 { $die } 點，率先到家的機會從 { $from }% 降到 { $to }%。
aeroplane-review-ordinary = 擲出 { $die } 點，運氣一般。
aeroplane-review-luck = 運氣 { $signed }%
aeroplane-review-choices = 選擇 { $signed }%

## Junqi

junqi-review-flip = 翻開 { $point }：{ $piece }。
junqi-review-won = 交戰勝 { $count } 次
junqi-review-lost = 負 { $count } 次
junqi-review-traded = 同歸於盡 { $count } 次

## Minesweeper

minesweeper-review-safes = 安全翻開 { $count } 次
minesweeper-review-risks = 無謂冒險 { $count } 次
minesweeper-review-guesses = 被迫猜測 { $count } 次
minesweeper-review-sures = 拿下必中的雷 { $count } 次
minesweeper-review-misses = 錯過 { $count } 次
minesweeper-review-first = { $played } 是安全的，第一格總是安全的。
minesweeper-review-bomb = 炸彈投在了 { $played }。
minesweeper-review-safe = { $played } 是安全的，數字足以證明。
minesweeper-review-needless = { $played } 有 { $percent }% 是雷，是無謂的冒險，因為 { $best } 可以證明是安全的。
minesweeper-review-needless-struck = { $played } 有 { $percent }% 是雷，無謂的冒險踩了雷，而 { $best } 可以證明是安全的。
minesweeper-review-guess = 沒有格子能證明安全，{ $played } 是被迫的猜測，有 { $percent }% 是雷。
minesweeper-review-guess-struck = { $played } 是被迫的猜測，有 { $percent }% 是雷，踩雷只是運氣不好。
minesweeper-review-poor-guess = 只能猜，但 { $played } 有 { $percent }% 是雷，而 { $best } 只有 { $least }%。
minesweeper-review-tangled = 數字過於糾纏，無法算清，{ $played } 不作評判。
minesweeper-review-sure = { $played } 是雷，數字足以證明。
minesweeper-review-missed = { $played } 是在碰運氣，而 { $best } 可以證明是雷。
minesweeper-review-hunch = 沒有能證明的雷，{ $played } 是猜的。

## Puzzles

puzzle-none = 這個遊戲沒有謎題。
reversi-puzzle-goal = 只有一手能贏。找到它，並一直下到獲勝。
gomoku-puzzle-goal = 連續進攻取勝：不給對方喘息，直到連成五子。
minesweeper-puzzle-goal = 只有一個未翻開的格子能證明是安全的，請翻開它。
reversi-puzzle-loses = 對方應對正確的話，{ $played } 會輸。
reversi-puzzle-draws = 對方應對正確的話，{ $played } 只能和棋。
gomoku-puzzle-wrong = { $played } 之後沒有必勝的下法。
minesweeper-puzzle-wrong = 數字不能證明 { $played } 是安全的。
minesweeper-puzzle-several = 這樣會翻開好幾格，而只有一格能證明是安全的。
