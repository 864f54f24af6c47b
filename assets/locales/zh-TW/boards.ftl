## The board and its details

link = [{ $text }]({ $link })
board-pair = { $left }  │  { $right }
print-committed = 🔒 `{ $hex }`
result-best-time = ⭐ 重新整理了個人最好成績！
log-title = **對局記錄**
log-empty = 還沒有可以回顧的內容。
log-moves = #{ $first } { $moves }
button-log = 紀錄
button-legend = 圖例
button-switch = { $label }開/關
button-last-layout = 沿用上一局的佈局
layout-no-last = 你最近的對局裡沒有這個遊戲的佈局。

## Offers

offer-reset-series = 0️⃣ { $players } 提議把大比分清零，{ $when }失效。
offer-declined = ✖ { $player } 拒絕了{ $offer }。
offer-withdrawn = ✖ { $player } 撤回了{ $offer }。
offer-lapsed = ⌛ { $player } 的{ $offer }已過期。
offer-not-yours = 只有提議的人才能撤回。你可以接受或拒絕。
reset-enough = 你已經提過兩次了，大比分保持不變。
the-draw = 和棋提議
the-undo = 悔棋請求
the-rematch = 再來一局的提議
the-reset = 比分清零的提議
button-accept-draw = 同意和棋
button-accept-undo = 同意悔棋
button-accept-rematch = 同意再來一局
button-accept-reset = 同意比分清零
button-withdraw = 撤回
the-pause = 暫停請求
button-accept-pause = 同意暫停
