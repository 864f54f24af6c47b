## Commands

command-review = 覆盤
about-review = 看看一盤已結束的對局或外來棋譜勝負在哪裡
about-review-file = 著法文字，PGN、GGF、SGF、.psq 檔案，或 Turnhall 對局紀錄
about-review-moves = 一盤棋的著法，例如 f5d6c3 或 h8i9j10
about-review-game = 檔案或著法屬於哪種遊戲（無法判斷時填寫）
about-review-options = 檔案未註明的遊戲選項，例如 rule=renju 或 size=20
option-moves = 著法
option-options = 選項
command-study = 研究
about-study = 打開一個只有你能看到的棋盤，自己走雙方
about-study-game = 要研究的遊戲，從開局或給定的局面開始
about-study-match = 從一盤已結束的對局開始
about-study-position = 一個局面，或走到該局面的著法
about-study-after = 從對局或檔案的第幾手之後開始
option-position = 局面
option-after = 手數
command-puzzle = 謎題
about-puzzle = 解今天的謎題，之後還有適合你程度的題
about-puzzle-game = 哪種遊戲的謎題
option-puzzle = 謎題
about-room-puzzle = 是否每天在這裡發布當日謎題
room-puzzle-on = 這裡每天會發布當日謎題。
room-puzzle-start = 在這裡發布每日謎題
room-puzzle-stop = 停止發布每日謎題
room-puzzle-off = 關閉
room-puzzle-daily = 每天

## All three

button-review = 覆盤
button-share = 分享
worksheet-gone = 這項內容已不再保存，或者不屬於你。
worksheet-moved-on = 棋盤已有變化，這一步沒有走。
fair-play-live = 為了公平，在你棋桌 { $id } 的對局結束前，不能研究或覆盤這種遊戲。
fair-play-position = 為了公平，這個局面正出現在你的計分對局中，暫時不能查看。

## Review

review-one-source = 對局、檔案、著法或局面只能給出其中一項。
review-progress = 正在覆盤… { $bar } { $percent }%
review-title = 覆盤 · { $game }
review-shared-by = 由 { $name } 分享
review-player = { $sign } **{ $name }**
review-black = 黑方
review-white = 白方
review-moments = 關鍵時刻：
review-no-moments = 沒有發現左右勝負的一手。
review-moment = { $sign } **{ $number }** { $remark }
review-graph-chances = 圖中是每一手之後各方的勝率。
review-graph-forces = 圖中是每一手之後各方的兵力占比。
review-graph-progress = 圖中是每一手之後各人的進度占比。
review-step = 第 { $number } 手，共 { $last } 手
review-inaccuracy = 緩著
review-mistake = 失誤
review-blunder = 敗著
review-key-fault = ✕ 實戰
review-key-played = ● 實戰
review-key-best = ✓ 最佳
review-button-moment = 第 { $number } 手
review-button-next-moment = 下一關鍵處
review-button-try = 試一試
review-button-overview = 總覽

## Study

study-which = 要研究哪種遊戲？
study-secrets = 只有沒有隱藏資訊的遊戲才能研究。
study-title = 研究 · { $game }
study-print = 各方都由你來走
study-to-move = 輪到：**{ $side }**
study-over = 對局已結束。可以悔一步，試試別的下法。
study-best = 💡 **{ $action }** { $reason }
study-button-back = 悔一步
study-button-best = 最佳著法
study-button-type = 輸入著法
study-button-play = 走 { $action }
study-form-moves = 一手或連續幾手

## Puzzles

puzzle-title = 謎題 · { $game }
puzzle-title-daily = 每日謎題 · { $game }
puzzle-side = 你是 **{ $side }**
puzzle-right = ✅ 正確。對方應了 { $defence }。
puzzle-right-again = ✅ 正確，又輪到你了。
puzzle-wrong = ❌ { $why }
puzzle-tries-left = 還有 { $count } 次機會。
puzzle-over = 這道題已經結束。
puzzle-solved = { $tries } 解出來了！
puzzle-failed = { $tries } 沒有解出
puzzle-solution = 答案：{ $moves }
puzzle-streak = 🔥 連續 { $count } 天（最長 { $best } 天）
puzzle-solver = **{ $name }**
puzzle-button-give-up = 放棄
puzzle-button-another = 再來一題
puzzle-button-today = 今日{ $game }
puzzle-card-title = 今日謎題
puzzle-card-nobody = **{ $game }**：還沒有人解出。
puzzle-card-solvers = **{ $game }**：{ $names } 已解出。
puzzle-card-many = **{ $game }**：{ $names } 和另外 { $others } 人已解出。
