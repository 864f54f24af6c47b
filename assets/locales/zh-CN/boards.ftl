## The board and its details

link = [{ $text }]({ $link })
board-pair = { $left }  │  { $right }
print-committed = 🔒 `{ $hex }`
result-best-time = ⭐ 刷新了个人最好成绩！
log-title = **对局记录**
log-empty = 还没有可以回顾的内容。
log-moves = #{ $first } { $moves }
button-log = 记录
button-legend = 图例
button-switch = { $label }开/关
button-last-layout = 沿用上一局的布局
layout-no-last = 你最近的对局里没有这个游戏的布局。

## Offers

offer-reset-series = 0️⃣ { $players } 提议把大比分清零，{ $when }失效。
offer-declined = ✖ { $player } 拒绝了{ $offer }。
offer-withdrawn = ✖ { $player } 撤回了{ $offer }。
offer-lapsed = ⌛ { $player } 的{ $offer }已过期。
offer-not-yours = 只有提议的人才能撤回。你可以接受或拒绝。
reset-enough = 你已经提过两次了，大比分保持不变。
the-draw = 和棋提议
the-undo = 悔棋请求
the-rematch = 再来一局的提议
the-reset = 比分清零的提议
button-accept-draw = 同意和棋
button-accept-undo = 同意悔棋
button-accept-rematch = 同意再来一局
button-accept-reset = 同意比分清零
button-withdraw = 撤回
the-pause = 暂停请求
button-accept-pause = 同意暂停
