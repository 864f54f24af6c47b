## Finding an opponent

command-challenge = 挑战
about-challenge = 选一种棋，邀请某人来下
about-challenge-opponent = 要邀请的人
menu-challenge = 发起挑战
challenge-pick = 要邀请 { $person } 下哪种棋？
similar-tables = 这里还有 { $count } 桌相近的在等人。加入的话，会让出你自己这一桌。
button-meanwhile = 先和电脑下
meanwhile-pick = 边等边和电脑下一局。这一桌照常等人，座位也会保留。
ping-missed = { $who }，你没有及时准备，{ $game }的座位已经让出。可以用 /开局 再开一桌。
command-notify = 开桌提醒
about-notify = 这个房间有人开桌时通知你
about-notify-game = 只关注一种棋；默认是全部
option-for = 时长
about-notify-for = 持续多久：默认 2h，最长 30d；off 表示关闭
notify-unreadable = 请写 1m 到 30d 之间的时长，例如 2h、7d；或写 off 关闭。
notify-full = 这个房间的提醒名单已有 { $most } 人，一条消息最多只能通知这么多。
notify-all = 🔔 这里有人开桌时会通知你，{ $when }到期。
notify-game = 🔔 这里有人开{ $game }时会通知你，{ $when }到期。
notify-none = 🔕 这里开桌时不会再通知你。
notify-explained = 每 10 分钟最多通知一次。
button-tell-me = 下次叫我
button-stop-telling = 别再通知我
announce-table = 🔔 { $host } 开了一桌：{ $game }
announce-audience = 通知 { $people }

## Outside rooms

dm-alone = 在这里可以和电脑下，或自己玩。想和别人下，请在你们共同的频道里用 /开局。
guest-unseen = 这个服务器只让你自己看到我的回复，别人无法加入。你可以和电脑下，或请管理员开放“使用外部 APP”权限。
guest-news = { $who }，{ $name } 刚在你们的{ $game }里行动了。
guest-print = 我在这里发不了定时提醒。点任意按钮即可更新棋盘。
guest-last-turn = 我在这里最后显示的是 { $players } 的回合，开始于{ $when }。
closed-untold = 时间到了。我在这里发不了提醒，所以不判任何人负。

## Slow play

command-pause = 暂停
about-pause = 提议或同意暂停，或结束暂停
button-pause = 暂停
button-end-pause = 结束暂停
offer-pause = ⏸ { $players } 请求暂停，{ $when }失效。
paused = 对局已暂停。用 /暂停 可以结束暂停。
pause-ending-already = 你已经要求继续了。其他人也同意，或预告时间一到，暂停就会结束。
pause-event = 赛事对局要按赛程进行，不能暂停。
turn-paused = ⏸ 已暂停，轮到 { $players }。最迟{ $when }继续。
turn-pause-ending = ⏸ 暂停将于{ $when }结束，大家都同意则立刻结束。之后轮到 { $players }。
turn-holiday = ▶ 轮到 { $players }。休假期间不计时，假期{ $when }结束。
board-holiday = 🏖 假期{ $when }结束
ping-offer-draw = { $who }，有人在{ $game }里向你提议和棋。
ping-offer-undo = { $who }，有人在{ $game }里请求悔棋。
ping-offer-pause = { $who }，有人在{ $game }里请求暂停。
ping-pause-ending = ⏸ { $who }，你的{ $game }将于{ $when }结束暂停。
ping-result = { $who }，你的{ $game }下完了。
command-holiday = 休假
about-holiday = 休假期间停下你慢棋的计时
option-days = 天数
about-holiday-days = 从现在起休几天；0 表示结束休假
holiday-title = 休假
holiday-on = 🏖 你正在休假，{ $when }结束。
holiday-off = 你现在没有休假。今年还剩 { $days } 天。
holiday-explained = 休假会停下你一小时及以上的计时（赛事除外），对手也能看到。你仍然可以走棋。每年有 { $days } 天，没用完的整天会退还。
holiday-too-long = 太长了，你今年只剩 { $days } 天。
holiday-days = { $days } 天
button-end-holiday = 结束休假
option-reminders-by-dm = 私信提醒
about-settings-reminders-by-dm = 总是用私信提醒，而不是在你上次行动的地方
prefer-reminders-by-dm = 总是私信提醒
list-deadline = ⏰ { $when }
list-paused = ⏸ 已暂停
list-holiday = 🏖 休假停表
next-waiting = 还有 { $count } 局在等你，最急的是：{ $table }
button-next-match = 下一局
period-last-month = 上个月
result-capped = 同样的对手每天只有三局计入月榜，这一局不计。
