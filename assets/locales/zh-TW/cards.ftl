## Small words

dotted = { $left } · { $right }
bold = **{ $text }**
setting = { $name }：{ $value }
on = 開
off = 關
language-name = 繁體中文
language-server = 跟隨伺服器
anonymous = 已刪除的玩家
computer-name = 電腦（{ $level }）
level-easy = 簡單
level-medium = 中等
level-hard = 困難
level-expert = 專家
clock-per-move = 每步 { $count } { $unit }
clock-bank = 包乾加秒 { $clock }

## A waiting table

lobby-host = 🪑 { $player }（桌主）
lobby-seated = 🪑 { $player }
lobby-unready = ⏳ { $player }，請點「準備」
lobby-invited = ✉️ 已邀請 { $person }
lobby-free = ➕ 空位
lobby-waiting = 正在等人。這一桌將於 { $when }關閉。
lobby-ready-check = 人已到齊。未準備的玩家將於 { $when }讓出座位。
closed-expired = 等得太久，這一桌已關閉。
closed-abandoned = 玩家都已離開，這一桌已關閉。
closed-declined = 邀請已被婉拒。
closed-moderator = 管理員結束了這一桌。
closed-unreachable = 機器人無法再使用所在的頻道，這一桌已結束。

## A match

board-player = { $badge } — { $player }
board-place = 第 { $place } 名
board-rating = { $before } → { $after }（{ $gain }）
board-out = 已離開
board-away = 託管中
board-routine = 自動
board-private-views = 玩家請看私信裡自己的棋盤，或點「我的視角」。
board-expired = 這張棋盤已不再更新。
turn-as-of = 截至{ $when }：{ $turn }
turn-yours = ▶ **輪到你了。** { $when }超時。
turn-theirs = ▶ 輪到 { $players }。{ $when }超時。
turn-thinking = ▶ { $players } 正在思考…
turn-yours-preparing = ▶ **布好陣後請點「準備」。** 最遲 { $when }開始。
turn-preparing = ▶ 仍在佈陣：{ $players }。最遲 { $when }開始。
event-left = { $player } 離開了對局。
event-late = ⏰ { $player } 超時了，對局繼續。
event-too-late = ⏰ { $player } 超時了。
event-back = { $player } 回來了。
event-undo = ↩ { $player } 悔了一步棋。
event-hint = 💡 { $player } 用了一次提示。
event-credit = 機器人曾短暫離線，這段時間已補回。
offer-draw = 🤝 { $players } 提議和棋，{ $when }失效。
offer-undo = ↩ { $players } 請求悔棋，撤回 { $moves }，{ $when }失效。
offer-rematch = 🔁 { $players } 想再來一局，{ $when }失效。
series = 大比分：{ $scores }
series-score = { $player } { $points }
result-win = 🏆 **{ $winner }** 獲勝。
result-resignation = 🏆 對局因認輸結束，**{ $winner }** 獲勝。
result-timeout = 🏆 對局因超時結束，**{ $winner }** 獲勝。
result-shared = 🏆 **{ $winners }** 並列第一。
result-draw = 🤝 和棋。
result-agreed = 🤝 雙方同意和棋。
result-cleared = 🎉 通關，用時 { $time }。
result-not-cleared = 這次沒有通關。
result-aborted = 對局已取消，不計成績。
result-voided = { $result } 此結果已作廢，不計入任何成績。
result-repeated = 同樣的玩家再次開局即結束，不計成績。
print-table = 棋桌 { $id }
print-option = { $name } { $number }
print-rated = 計分
print-unrated = 不計分
print-no-thread = 無法建立討論串，所以在這裡下：我需要「建立公開討論串」和「在討論串中傳送訊息」的權限。
print-commitment = 公平承諾 `{ $hex }`
print-pledge = 佈置承諾 `{ $hex }`
print-secret = 驗證用的金鑰 `{ $hex }`

## Pings and signposts

ping-invited = { $who }，{ $host } 邀請你來一局{ $game }。
ping-ready = { $who }，你的{ $game }已經坐滿。請點「準備」，否則 { $when }將讓出座位。
ping-turn = { $who }，{ $game }輪到你了。
ping-set-up = { $who }，你的{ $game }開始了，請在「我的視角」裡佈陣。
ping-rematch = { $who }，有人邀你再來一局{ $game }。
ping-warning = ⏰ { $who }，你的{ $game }將於 { $when }超時。
signpost = { $table }：正在討論串中對局。

## Controls

button-join = 加入
button-leave = 離開
button-accept = 接受
button-decline = 拒絕
button-ready = 準備
button-start = 馬上開始
button-rules = 規則
button-my-view = 我的視角
button-refresh = 重新整理
button-repost = 重發棋盤
button-board = 私下檢視棋盤
button-to-board = 前往棋盤
button-watch = 觀戰
button-more = 更多…
button-hint = 提示
button-play-hint = 就這樣走
button-return = 我回來了
button-draw = 求和
button-undo = 悔棋
button-resign = 認輸
button-play-on = 繼續下
button-rematch = 再來一局
button-rematch-at = 再來一局：{ $level }
button-reset-series = 比分清零
button-replay = 重播
button-export = 匯出
button-save-layout = 儲存布局
menu-invite = 邀請玩家…
menu-computers = 讓電腦坐到空位…
menu-layouts = 載入已儲存的布局…
unit-seconds = 秒
unit-minutes = 分鐘
unit-hours = 小時
unit-days = 天
computer-numbered = 電腦 { $number }（{ $level }）
button-to-room = 再來一局或重播
