## Games from elsewhere

import-records-only = 这个游戏只支持 Turnhall 自己的对局记录，即 /export 导出的 .json 文件。
import-nothing = 没有从中找到对局。请给出 f5d6c3 或 h8i9j10 这样的着法，或 PGN、GGF、SGF、.psq 文件，或 Turnhall 对局记录。
import-other-game = 这个文件标明它是另一种游戏的棋谱。
import-other-record = 这是{ $game }的对局记录。
import-flawed-record = 这份对局记录无法使用：{ $flaw }
import-too-large = 文件太大：外来棋谱最大 { $most } KB。
import-too-long = 着法太多：最多 { $most } 手。
import-sgf-damaged = 这份 SGF 已损坏或不完整：括号没有闭合，或节点之间有多余内容。
import-bad-move = 第 { $number } 手（{ $text }）不合法。{ $why }
import-over = 对局已经结束。
import-first-of-several = 文件里有多盘棋，这里取的是第一盘。
gomoku-import-position = 这个游戏的局面就用已下的着法表示，例如 h8i9j10。
gomoku-import-size = 文件里的棋盘是 { $size }，而五子棋棋盘须为 { $least } 到 { $most } 路的正方形。
gomoku-import-off-board = 第 { $number } 手（{ $text }）不是 { $size } 路棋盘上的点。
gomoku-import-colour = 第 { $number } 手的颜色不对：黑方先行，双方轮流落子。
gomoku-import-set-up = 摆好的棋子不可能由对局形成：黑子须与白子一样多或多一枚，且都在棋盘上。

## What a review says of any game

review-no-moves = 没有可以复盘的着法。
review-accuracy = 准确率 { $percent }%
review-inaccuracies = 缓着 { $count } 次
review-mistakes = 失误 { $count } 次
review-blunders = 败着 { $count } 次
review-only = { $played } 是唯一的下法。
review-best = { $played } 是找到的最佳下法。
review-close = 电脑更倾向 { $best }，但无法断定 { $played } 更差。
review-worse = { $played } 之后胜率约为 { $to }%，而 { $best } 能保持 { $from }%。
review-unattended = 这一手是在玩家离开时代走的。

## Reversi

reversi-review-win-to-loss = 双方都下最佳着法时，{ $played } 会输 { $lost } 子，而 { $best } 能赢 { $won } 子。
reversi-review-win-to-draw = 双方都下最佳着法时，{ $played } 只能和棋，而 { $best } 能赢 { $won } 子。
reversi-review-draw-to-loss = 双方都下最佳着法时，{ $played } 会输 { $lost } 子，而 { $best } 能守和。
reversi-review-exact = 算到终局，{ $played } 比 { $best } 少得 { $count } 子，但不影响胜负。
reversi-review-wipeout = { $played } 会被对方吃光所有棋子，下 { $best } 就能避免。
reversi-review-gives-corner = { $played } 把角让给了对方，比 { $best } 差约 { $count } 子。
reversi-review-misses-corner = { $played } 错过了占角 { $best }，差约 { $count } 子。
reversi-review-frees = 比起 { $best }，{ $played } 让对方多出不少落点，损失约 { $count } 子。
reversi-review-costs = { $played } 比 { $best } 差约 { $count } 子。

## Gomoku

gomoku-review-first = 第一手可以随个人喜好。
gomoku-review-swap2 = Swap2 开局是双方的博弈，不作评判。
gomoku-review-five = { $played } 连成五子。
gomoku-review-wins = { $played } 之后必胜。
gomoku-review-lost = 对方不失误的话，这里怎么下都会输。
gomoku-review-misses-five = 下 { $best } 就直接连成五子了。
gomoku-review-win-to-loss = { $played } 之后必败，而 { $best } 本可必胜。
gomoku-review-misses-win = 下 { $best } 可以必胜，而 { $played } 之后没有找到必胜的下法。
gomoku-review-ignores-four = { $played } 没有挡冲四，必须挡在 { $best }。
gomoku-review-three-wins = { $played } 挡不住活三带起的进攻，应该下在 { $best }。
gomoku-review-allows-win = { $played } 让对方有了必胜的下法，而下 { $best } 之后没有找到这样的下法。
gomoku-review-wasted-four = { $played } 过早冲四，胜率约为 { $to }%，而 { $best } 能保持 { $from }%。

## Aeroplane Chess

aeroplane-review-lucky = 幸运的 { $die } 点，率先到家的机会从 { $from }% 升到 { $to }%。
aeroplane-review-unlucky = 倒霉的 { $die } 点，率先到家的机会从 { $from }% 降到 { $to }%。
aeroplane-review-ordinary = 掷出 { $die } 点，运气一般。
aeroplane-review-luck = 运气 { $signed }%
aeroplane-review-choices = 选择 { $signed }%

## Junqi

junqi-review-flip = 翻开 { $point }：{ $piece }。
junqi-review-won = 交战胜 { $count } 次
junqi-review-lost = 负 { $count } 次
junqi-review-traded = 同归于尽 { $count } 次

## Minesweeper

minesweeper-review-safes = 安全翻开 { $count } 次
minesweeper-review-risks = 无谓冒险 { $count } 次
minesweeper-review-guesses = 被迫猜测 { $count } 次
minesweeper-review-sures = 拿下必中的雷 { $count } 次
minesweeper-review-misses = 错过 { $count } 次
minesweeper-review-first = { $played } 是安全的，第一格总是安全的。
minesweeper-review-bomb = 炸弹投在了 { $played }。
minesweeper-review-safe = { $played } 是安全的，数字足以证明。
minesweeper-review-needless = { $played } 有 { $percent }% 是雷，是无谓的冒险，因为 { $best } 可以证明是安全的。
minesweeper-review-needless-struck = { $played } 有 { $percent }% 是雷，无谓的冒险踩了雷，而 { $best } 可以证明是安全的。
minesweeper-review-guess = 没有格子能证明安全，{ $played } 是被迫的猜测，有 { $percent }% 是雷。
minesweeper-review-guess-struck = { $played } 是被迫的猜测，有 { $percent }% 是雷，踩雷只是运气不好。
minesweeper-review-poor-guess = 只能猜，但 { $played } 有 { $percent }% 是雷，而 { $best } 只有 { $least }%。
minesweeper-review-tangled = 数字过于纠缠，无法算清，{ $played } 不作评判。
minesweeper-review-sure = { $played } 是雷，数字足以证明。
minesweeper-review-missed = { $played } 是在碰运气，而 { $best } 可以证明是雷。
minesweeper-review-hunch = 没有能证明的雷，{ $played } 是猜的。

## Puzzles

puzzle-none = 这个游戏没有谜题。
reversi-puzzle-goal = 只有一手能赢。找到它，并一直下到获胜。
gomoku-puzzle-goal = 连续进攻取胜：不给对方喘息，直到连成五子。
minesweeper-puzzle-goal = 只有一个未翻开的格子能证明是安全的，请翻开它。
reversi-puzzle-loses = 对方应对正确的话，{ $played } 会输。
reversi-puzzle-draws = 对方应对正确的话，{ $played } 只能和棋。
gomoku-puzzle-wrong = { $played } 之后没有必胜的下法。
minesweeper-puzzle-wrong = 数字不能证明 { $played } 是安全的。
minesweeper-puzzle-several = 这样会翻开好几格，而只有一格能证明是安全的。
