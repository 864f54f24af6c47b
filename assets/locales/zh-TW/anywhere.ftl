## Finding an opponent

command-challenge = 挑戰
about-challenge = 選一種棋，邀請某人來下
about-challenge-opponent = 要邀請的人
menu-challenge = 發起挑戰
challenge-pick = 要邀請 { $person } 下哪種棋？
similar-tables = 這裡還有 { $count } 桌相近的在等人。加入的話，會讓出你自己這一桌。
button-meanwhile = 先和電腦下
meanwhile-pick = 邊等邊和電腦下一局。這一桌照常等人，座位也會保留。
ping-missed = { $who }，你沒有及時準備，{ $game }的座位已經讓出。可以用 /開局 再開一桌。
command-notify = 開桌提醒
about-notify = 這個房間有人開桌時通知你
about-notify-game = 只關注一種棋；預設是全部
option-for = 時長
about-notify-for = 持續多久：預設 2h，最長 30d；off 表示關閉
notify-unreadable = 請寫 1m 到 30d 之間的時長，例如 2h、7d；或寫 off 關閉。
notify-full = 這個房間的提醒名單已有 { $most } 人，一條訊息最多只能通知這麼多。
notify-all = 🔔 這裡有人開桌時會通知你，{ $when }到期。
notify-game = 🔔 這裡有人開{ $game }時會通知你，{ $when }到期。
notify-none = 🔕 這裡開桌時不會再通知你。
notify-explained = 每 10 分鐘最多通知一次。
button-tell-me = 下次叫我
button-stop-telling = 別再通知我
announce-table = 🔔 { $host } 開了一桌：{ $game }
announce-audience = 通知 { $people }

## Outside rooms

dm-alone = 在這裡可以和電腦下，或自己玩。想和別人下，請在你們共同的頻道裡用 /開局。
guest-unseen = 這個伺服器只讓你自己看到我的回覆，別人無法加入。你可以和電腦下，或請管理員開放「使用外部應用程式」權限。
guest-news = { $who }，{ $name } 剛在你們的{ $game }裡行動了。
guest-print = 我在這裡發不了定時提醒。點任意按鈕即可更新棋盤。
guest-last-turn = 我在這裡最後顯示的是 { $players } 的回合，開始於{ $when }。
closed-untold = 時間到了。我在這裡發不了提醒，所以不判任何人負。

## Slow play

command-pause = 暫停
about-pause = 提議或同意暫停，或結束暫停
button-pause = 暫停
button-end-pause = 結束暫停
offer-pause = ⏸ { $players } 請求暫停，{ $when }失效。
paused = 對局已暫停。用 /暫停 可以結束暫停。
pause-ending-already = 你已經要求繼續了。其他人也同意，或預告時間一到，暫停就會結束。
pause-event = 賽事對局要按賽程進行，不能暫停。
turn-paused = ⏸ 已暫停，輪到 { $players }。最遲{ $when }繼續。
turn-pause-ending = ⏸ 暫停將於{ $when }結束，大家都同意則立刻結束。之後輪到 { $players }。
turn-holiday = ▶ 輪到 { $players }。休假期間不計時，假期{ $when }結束。
board-holiday = 🏖 假期{ $when }結束
ping-offer-draw = { $who }，有人在{ $game }裡向你提議和棋。
ping-offer-undo = { $who }，有人在{ $game }裡請求悔棋。
ping-offer-pause = { $who }，有人在{ $game }裡請求暫停。
ping-pause-ending = ⏸ { $who }，你的{ $game }將於{ $when }結束暫停。
ping-result = { $who }，你的{ $game }下完了。
command-holiday = 休假
about-holiday = 休假期間停下你慢棋的計時
option-days = 天數
about-holiday-days = 從現在起休幾天；0 表示結束休假
holiday-title = 休假
holiday-on = 🏖 你正在休假，{ $when }結束。
holiday-off = 你現在沒有休假。今年還剩 { $days } 天。
holiday-explained = 休假會停下你一小時及以上的計時（賽事除外），對手也能看到。你仍然可以走棋。每年有 { $days } 天，沒用完的整天會退還。
holiday-too-long = 太長了，你今年只剩 { $days } 天。
holiday-days = { $days } 天
button-end-holiday = 結束休假
option-reminders-by-dm = 私信提醒
about-settings-reminders-by-dm = 總是用私信提醒，而不是在你上次行動的地方
prefer-reminders-by-dm = 總是私信提醒
list-deadline = ⏰ { $when }
list-paused = ⏸ 已暫停
list-holiday = 🏖 休假停表
next-waiting = 還有 { $count } 局在等你，最急的是：{ $table }
button-next-match = 下一局
period-last-month = 上個月
result-capped = 同樣的對手每天只有三局計入月榜，這一局不計。
