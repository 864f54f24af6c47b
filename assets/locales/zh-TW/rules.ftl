## Shared by all games

literal = { $value }
list-comma = 、
seat-number = { $number } 號位
move-unreadable = 看不懂「{ $text }」這步棋。請這樣寫：{ $example }。
move-ambiguous = 「{ $text }」分不清哪個是行、哪個是列。請用字母加數字，例如 { $example }。
move-no-effect = 這一步不會改變棋盤。/move 的建議裡列有可走的著法。
not-your-turn = 還沒輪到你，正在等待 { $players }。
already-ready = 你已經準備好了，不能再改。正在等待 { $players }。
match-over = 這一局已經結束。可用 /rematch 或 /play 再開一局。
already-out = 你已經不在這一局中了。
undo-nothing = 你還沒有可以悔的棋。
idle-too-many = 本局的插旗、換位、提示、悔棋和開關合計已用滿 { $most } 次。你仍可以照常走棋。
rules-unknown = 這局棋用的是第 { $version } 版規則，我這裡沒有這個版本。
position-none = 這個遊戲沒有局面文本，請改為給出著法。
layout-none = 這個遊戲沒有佈陣。
log-start = 一局只能在第一步之前開始一次。
clock-unreadable = 「{ $text }」不是有效的計時。可寫每步時限（5s 至 14d），如 60s、2m、12h、3d；或每方分鐘數加每步秒數，如 5+3（最多 180+180）。

## Options

option-unreadable = 請把「{ $text }」寫成 名稱=值。
option-none = 這個遊戲沒有選項，請去掉「{ $option }」。
option-unknown = 沒有「{ $option }」這個選項。可用的有：{ $known }。
option-not-among = 「{ $option }」只能是：{ $words }。
option-not-within = 「{ $option }」須是 { $least } 到 { $most } 之間的整數。

## The names of the games' options, as typed

option-mode = 模式
option-deductions = 推理
option-rule = 規則
option-size = 路數
option-opening = 開局
option-players = 人數
option-rules = 規則
option-planes = 飛機數
option-level = 難度
option-width = 寬
option-height = 高
option-mines = 雷數
option-field = 雷區

## Chance

chance-missing = 缺少 { $name }，或無法讀取。
chance-extra = 這一步不含隨機，卻記有 { $name }。
chance-differs = { $name } 與金鑰不符，應為 { $value }。
chance-broken-pledge = { $name } 與其承諾值不符。
