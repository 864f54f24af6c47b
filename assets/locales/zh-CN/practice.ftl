## Commands

command-review = 复盘
about-review = 看看一盘已结束的对局或外来棋谱胜负在哪里
about-review-file = 着法文本，PGN、GGF、SGF、.psq 文件，或 Turnhall 对局记录
about-review-moves = 一盘棋的着法，例如 f5d6c3 或 h8i9j10
about-review-game = 文件或着法属于哪种游戏（无法判断时填写）
about-review-options = 文件未注明的游戏选项，例如 rule=renju 或 size=20
option-moves = 着法
option-options = 选项
command-study = 研究
about-study = 打开一个只有你能看到的棋盘，自己走双方
about-study-game = 要研究的游戏，从开局或给定的局面开始
about-study-match = 从一盘已结束的对局开始
about-study-position = 一个局面，或走到该局面的着法
about-study-after = 从对局或文件的第几手之后开始
option-position = 局面
option-after = 手数
command-puzzle = 谜题
about-puzzle = 解今天的谜题，之后还有适合你水平的题
about-puzzle-game = 哪种游戏的谜题
option-puzzle = 谜题
about-room-puzzle = 是否每天在这里发布当日谜题
room-puzzle-on = 这里每天会发布当日谜题。
room-puzzle-start = 在这里发布每日谜题
room-puzzle-stop = 停止发布每日谜题
room-puzzle-off = 关闭
room-puzzle-daily = 每天

## All three

button-review = 复盘
button-share = 分享
worksheet-gone = 这项内容已不再保存，或者不属于你。
worksheet-moved-on = 棋盘已有变化，这一步没有走。
fair-play-live = 为了公平，在你棋桌 { $id } 的对局结束前，不能研究或复盘这种游戏。
fair-play-position = 为了公平，这个局面正出现在你的计分对局中，暂时不能查看。

## Review

review-one-source = 对局、文件、着法或局面只能给出其中一项。
review-progress = 正在复盘… { $bar } { $percent }%
review-title = 复盘 · { $game }
review-shared-by = 由 { $name } 分享
review-player = { $sign } **{ $name }**
review-black = 黑方
review-white = 白方
review-moments = 关键时刻：
review-no-moments = 没有发现左右胜负的一手。
review-moment = { $sign } **{ $number }** { $remark }
review-graph-chances = 图中是每一手之后各方的胜率。
review-graph-forces = 图中是每一手之后各方的兵力占比。
review-graph-progress = 图中是每一手之后各人的进度占比。
review-step = 第 { $number } 手，共 { $last } 手
review-inaccuracy = 缓着
review-mistake = 失误
review-blunder = 败着
review-key-fault = ✕ 实战
review-key-played = ● 实战
review-key-best = ✓ 最佳
review-button-moment = 第 { $number } 手
review-button-next-moment = 下一关键处
review-button-try = 试一试
review-button-overview = 总览

## Study

study-which = 要研究哪种游戏？
study-secrets = 只有没有隐藏信息的游戏才能研究。
study-title = 研究 · { $game }
study-print = 各方都由你来走
study-to-move = 轮到：**{ $side }**
study-over = 对局已结束。可以悔一步，试试别的下法。
study-best = 💡 **{ $action }** { $reason }
study-button-back = 悔一步
study-button-best = 最佳着法
study-button-type = 输入着法
study-button-play = 走 { $action }
study-form-moves = 一手或连续几手

## Puzzles

puzzle-title = 谜题 · { $game }
puzzle-title-daily = 每日谜题 · { $game }
puzzle-side = 你是 **{ $side }**
puzzle-right = ✅ 正确。对方应了 { $defence }。
puzzle-right-again = ✅ 正确，又轮到你了。
puzzle-wrong = ❌ { $why }
puzzle-tries-left = 还有 { $count } 次机会。
puzzle-over = 这道题已经结束。
puzzle-solved = { $tries } 解出来了！
puzzle-failed = { $tries } 没有解出
puzzle-solution = 答案：{ $moves }
puzzle-streak = 🔥 连续 { $count } 天（最长 { $best } 天）
puzzle-solver = **{ $name }**
puzzle-button-give-up = 放弃
puzzle-button-another = 再来一题
puzzle-button-today = 今日{ $game }
puzzle-card-title = 今日谜题
puzzle-card-nobody = **{ $game }**：还没有人解出。
puzzle-card-solvers = **{ $game }**：{ $names } 已解出。
puzzle-card-many = **{ $game }**：{ $names } 和另外 { $others } 人已解出。
