## When a request can't be served

busy = 現在太忙了，這次操作沒有生效。請稍後再試。
lane-yours = 你上一個匯出、重播或覆盤還在處理，等它完成後再試。
uploads-refused = Discord 暫時不接收我在這裡傳的檔案，請稍後再試。
option-missing = 需要填寫「{ $option }」選項。
too-fast = 操作太快了。請等幾秒再試。
restarting = 我正在重啟，這次操作沒有生效。請稍後再試，計時會補回。
not-saved = 無法儲存，這次操作沒有生效。請稍後再試；無法儲存期間計時會暫停。
fault = 抱歉，我這邊出了問題。可用 /board 檢視對局的現狀。
repeated = 這個操作已經執行過了。可用 /board 檢視現狀。
stale = 這個按鈕已經過時，沒有生效。請使用最新的棋盤。
set-aside = 抱歉，這一桌出了故障，已被擱置，不計成績。請用 /play 另開一桌。
unknown-command = 我不認識這個指令。/help 會告訴你怎麼開始。
servers-only = 這個功能只能在伺服器的頻道裡使用，私信裡不行。
move-too-long = 一步棋最多 { $most } 個字元。

## Which table

no-such-table = 這裡沒有這一桌。請從建議裡選，或檢視 /tables 和 /history。
no-table-of-yours = 你在這裡沒有對局。可用 /play 或 /join 開始；/games 會列出你在別處的對局。
no-open-table = 這裡沒有可加入的棋桌。可用 /play 開一桌。
no-match-yet = 你在這裡還沒有下完的對局。可用 /play 開一桌。
match-unfinished = 那一局還在進行，結束後才能使用這個功能。
which-table = 你指的是哪一桌？請點選，或在「棋桌」選項裡寫明。
which-table-typed = 你指的是哪一桌？請在「棋桌」選項裡寫明。

## At a table

ask-resign = 確定要認輸嗎？
ask-abort = 確定要認輸嗎？對局才剛開始，不會計成績。
hint = 💡 可以試試 **{ $action }**。{ $reason }
rematch-begun = 下一局已經開始：[前往棋盤]({ $link })。

## Lists

tables-title = 這個房間的棋桌
games-title = 你的對局
games-none = 你目前沒有對局。可在伺服器裡用 /play 開一桌。
list-waits-for-you = **正在等你**
list-seats = 已坐 { $taken } 人，空位 { $free } 個
list-playing = 對局中
list-join = 加入：{ $table }
list-ready = 準備：{ $table }
list-open = 開啟：{ $table }
list-watch = 觀戰：{ $table }

## Help

help-title = 歡迎來到 Turnhall
help =
    🎲 **/play**（開局）在這個頻道開一桌。別人點**加入**即可，你也可以和電腦下。
    👆 點棋盤下方的按鈕走棋，或輸入 **/move**（走棋）。
    🔎 **/board**（棋盤）再看一次棋盤，**/games**（我的對局）列出你的對局，**/rules**（規則）講解玩法。
    💡 **/review**（覆盤）看勝負在哪裡，**/study**（研究）自己擺棋，**/puzzle**（謎題）每天都有新題。
    🏆 成績在 **/leaderboard**（排行榜）、**/stats**（戰績）和 **/history**（歷史）。個人選項在 **/settings**（設定）和 **/privacy**（隱私）。
help-pick = 選一個遊戲開始：
set-up-computers = 開一桌等別人加入，或選一個難度和電腦下。
button-open-table = 開一桌
button-play = 開始玩

## Layouts

layout-name = 布局名稱
layout-saved = 已儲存為「{ $name }」。佈陣時可從「更多…」或用 /layout load 載入。
layout-deleted = 已刪除「{ $name }」。
layout-unknown = 你沒有這個名稱的布局。請從建議裡選，或檢視 /layout list。
layout-unnamed = 請指明要載入的布局：名稱、文字或檔案。
layout-bad-name = 布局名稱須為 1 到 { $most } 個字元。
layout-not-now = 只有佈陣時才能載入布局。想留著以後用，請用 /layout save。
layout-which-table = 你正在好幾桌布陣。請在「棋桌」選項裡寫明是哪一桌。
layout-text-or-file = 布局請用文字或檔案其中一種方式提供。
layout-file-large = 檔案太大了，布局檔案最多 { $most } 位元組。
layout-file-lost = 無法讀取這個檔案，請重新附加。
layouts-full = 最多儲存 { $most } 個布局。請先刪除一個，或用同樣的名稱覆蓋。
layouts-title = 你的布局：
layouts-none = 你還沒有儲存佈局。可以在這裡新建，也可以在對局的「更多…」裡儲存。
layout-line = **{ $name }** `{ $layout }`

## Rooms

room-title = 房間設定
room-open = 已開放，最多同時 { $most } 桌。
room-games = 允許的遊戲
room-permitted = 我在這裡的權限齊全。
room-lacking = ⚠️ 我在這裡缺少這些權限：{ $permissions }。
room-managers-only = 這需要這個頻道的「管理頻道」權限。
room-other = 那一桌屬於另一個房間。請到那裡使用 /room。
room-end-or-void = 結束棋桌和作廢結果，一次只能做一件。
room-nothing-to-pick = 這個房間裡沒有可選的。
room-pick-table = 要結束哪一桌？那一局將不計成績。
room-pick-result = 要作廢哪一局的結果？
ask-void = 確定作廢這個結果嗎？等級分將重新計算，且無法恢復。
room-ended = **{ $name }** 結束了棋桌 { $id }（{ $table }），不計成績。
room-voided = **{ $name }** 作廢了對局 { $id }（{ $table }）的結果。等級分和戰績已重新計算。
threads-auto = 同時有第二桌時
threads-always = 每一桌都用
threads-never = 從不使用
button-close-room = 關閉房間
button-open-room = 開放房間
button-fewer-tables = 減少桌數
button-more-tables = 增加桌數
button-end-table = 結束一桌…
button-void = 作廢結果…
button-void-it = 作廢
permission-view = 檢視頻道
permission-send = 發送訊息
permission-embed = 嵌入連結
permission-attach = 附加檔案
permission-threads = 建立公開討論串
permission-send-in-threads = 在討論串中傳送訊息

## Settings and privacy

settings-title = 你的設定
settings-explained = 點一下即可切換。文字棋盤會取代你私人棋盤上的圖片；提醒會在輪到你時通知你。
prefer-text-boards = 文字棋盤
prefer-reminders = 走棋提醒
prefer-invitations = 接受邀請
privacy-exported = 這是我儲存的關於你的全部資料。未結束的對局只含你自己的視角。如果對局多到一個檔案裝不下，最早的只列出編號，可用 /export 取得。
ask-erase = 確定刪除我儲存的關於你的全部資料嗎？你進行中的對局將判為認輸，你在所有伺服器的等級分、戰績、布局和設定都會消失。對手的棋譜會保留，你的座位改為匿名。此操作無法撤銷。
button-erase = 刪除我的資料
privacy-erased = 你的資料已刪除。已經發到 Discord 上的訊息不受影響。

## Records

all-games = 全部遊戲
period-all = 總榜
period-month = 本月
tally = { $wins } 勝 { $draws } 和 { $losses } 負
points = { $halves ->
    *[other] { $points } 分
    }
best-times = 最快紀錄
leaderboard-all = 排行榜
leaderboard-month = { $month } 月榜
leaderboard-line = `{ $rank }` { $name } · { $figures }
leaderboard-own-line = `{ $rank }` **{ $name }** · { $figures } ◀
leaderboard-empty = **{ $game }** · 還沒有成績
leaderboard-no-modes = { $game }只有一個排行榜，不必填「模式」。
leaderboard-provisional = 只統計玩家之間的計分對局。帶 ? 的是暫定等級分。
leaderboard-points = 本月（UTC）的計分對局：勝一分，和半分。
stats-title = { $name } 的戰績
stats-rated = 等級分 **{ $rating }** · { $tally }
stats-streaks = 連勝：當前 { $now }，最高 { $best }
stats-rival = 對 { $name }：{ $tally }
stats-casual = 不計分：{ $tally }
stats-computer = 對電腦（{ $level }）：{ $tally }
stats-together = { $matches } 局中通關 { $cleared } 局
stats-best = { $level }最快
stats-chart = { $game }：最近 { $matches } 局，等級分從 { $first } 到 { $last }。
button-history = 歷史對局
history-title = { $name } 的對局
history-none = 這裡還沒有下完的對局。可用 /play 開一桌。
history-match = `{ $number }` { $table }
history-replay = 重播 { $number }
history-review = 覆盤 { $number }
history-export = 匯出 { $number }
replay-alt = 整局的逐步動畫：{ $table }。
replay-step = 第 { $step } 步，共 { $last } 步
button-step = 逐步檢視
done-on-board = ✓ 好了，請看上面的棋盤。
played-on = 對局繼續。
room-clock = 預設計時
rules-chance = 🔒 隨機結果可以驗證。棋盤下方的承諾是一把金鑰的指紋，金鑰在開局前就已確定，終局時公開；用 `turnhall verify` 即可核對匯出的棋譜。
