## When a request can't be served

busy = 现在太忙了，这次操作没有生效。请稍后再试。
lane-yours = 你上一个导出、回放或复盘还在处理，等它完成后再试。
uploads-refused = Discord 暂时不接收我在这里发的文件，请稍后再试。
option-missing = 需要填写“{ $option }”选项。
too-fast = 操作太快了。请等几秒再试。
restarting = 我正在重启，这次操作没有生效。请稍后再试，计时会补回。
not-saved = 无法保存，这次操作没有生效。请稍后再试；无法保存期间计时会暂停。
fault = 抱歉，我这边出了问题。可用 /board 查看对局的现状。
repeated = 这个操作已经执行过了。可用 /board 查看现状。
stale = 这个按钮已经过时，没有生效。请使用最新的棋盘。
set-aside = 抱歉，这一桌出了故障，已被搁置，不计成绩。请用 /play 另开一桌。
unknown-command = 我不认识这个指令。/help 会告诉你怎么开始。
servers-only = 这个功能只能在服务器的频道里使用，私信里不行。
move-too-long = 一步棋最多 { $most } 个字符。

## Which table

no-such-table = 这里没有这一桌。请从建议里选，或查看 /tables 和 /history。
no-table-of-yours = 你在这里没有对局。可用 /play 或 /join 开始；/games 会列出你在别处的对局。
no-open-table = 这里没有可加入的棋桌。可用 /play 开一桌。
no-match-yet = 你在这里还没有下完的对局。可用 /play 开一桌。
match-unfinished = 那一局还在进行，结束后才能使用这个功能。
which-table = 你指的是哪一桌？请点选，或在“棋桌”选项里写明。
which-table-typed = 你指的是哪一桌？请在“棋桌”选项里写明。

## At a table

ask-resign = 确定要认输吗？
ask-abort = 确定要认输吗？对局才刚开始，不会计成绩。
hint = 💡 可以试试 **{ $action }**。{ $reason }
rematch-begun = 下一局已经开始：[前往棋盘]({ $link })。

## Lists

tables-title = 这个房间的棋桌
games-title = 你的对局
games-none = 你目前没有对局。可在服务器里用 /play 开一桌。
list-waits-for-you = **正在等你**
list-seats = 已坐 { $taken } 人，空位 { $free } 个
list-playing = 对局中
list-join = 加入：{ $table }
list-ready = 准备：{ $table }
list-open = 打开：{ $table }
list-watch = 观战：{ $table }

## Help

help-title = 欢迎来到 Turnhall
help =
    🎲 **/play**（开局）在这个频道开一桌。别人点**加入**即可，你也可以和电脑下。
    👆 点棋盘下方的按钮走棋，或输入 **/move**（走棋）。
    🔎 **/board**（棋盘）再看一次棋盘，**/games**（我的对局）列出你的对局，**/rules**（规则）讲解玩法。
    💡 **/review**（复盘）看胜负在哪里，**/study**（研究）自己摆棋，**/puzzle**（谜题）每天都有新题。
    🏆 成绩在 **/leaderboard**（排行榜）、**/stats**（战绩）和 **/history**（历史）。个人选项在 **/settings**（设置）和 **/privacy**（隐私）。
help-pick = 选一个游戏开始：
set-up-computers = 开一桌等别人加入，或选一个难度和电脑下。
button-open-table = 开一桌
button-play = 开始玩

## Layouts

layout-name = 布局名称
layout-saved = 已保存为“{ $name }”。布阵时可从“更多…”或用 /layout load 载入。
layout-deleted = 已删除“{ $name }”。
layout-unknown = 你没有这个名称的布局。请从建议里选，或查看 /layout list。
layout-unnamed = 请指明要载入的布局：名称、文本或文件。
layout-bad-name = 布局名称须为 1 到 { $most } 个字符。
layout-not-now = 只有布阵时才能载入布局。想留着以后用，请用 /layout save。
layout-which-table = 你正在好几桌布阵。请在“棋桌”选项里写明是哪一桌。
layout-text-or-file = 布局请用文字或文件其中一种方式提供。
layout-file-large = 文件太大了，布局文件最多 { $most } 字节。
layout-file-lost = 无法读取这个文件，请重新附加。
layouts-full = 最多保存 { $most } 个布局。请先删除一个，或用同样的名称覆盖。
layouts-title = 你的布局：
layouts-none = 你还没有保存布局。可以在这里新建，也可以在对局的“更多…”里保存。
layout-line = **{ $name }** `{ $layout }`

## Rooms

room-title = 房间设置
room-open = 已开放，最多同时 { $most } 桌。
room-games = 允许的游戏
room-permitted = 我在这里的权限齐全。
room-lacking = ⚠️ 我在这里缺少这些权限：{ $permissions }。
room-managers-only = 这需要这个频道的“管理频道”权限。
room-other = 那一桌属于另一个房间。请到那里使用 /room。
room-end-or-void = 结束棋桌和作废结果，一次只能做一件。
room-nothing-to-pick = 这个房间里没有可选的。
room-pick-table = 要结束哪一桌？那一局将不计成绩。
room-pick-result = 要作废哪一局的结果？
ask-void = 确定作废这个结果吗？等级分将重新计算，且无法恢复。
room-ended = **{ $name }** 结束了棋桌 { $id }（{ $table }），不计成绩。
room-voided = **{ $name }** 作废了对局 { $id }（{ $table }）的结果。等级分和战绩已重新计算。
threads-auto = 同时有第二桌时
threads-always = 每一桌都用
threads-never = 从不使用
button-close-room = 关闭房间
button-open-room = 开放房间
button-fewer-tables = 减少桌数
button-more-tables = 增加桌数
button-end-table = 结束一桌…
button-void = 作废结果…
button-void-it = 作废
permission-view = 查看频道
permission-send = 发送消息
permission-embed = 嵌入链接
permission-attach = 添加附件
permission-threads = 创建公开子区
permission-send-in-threads = 在子区内发送消息

## Settings and privacy

settings-title = 你的设置
settings-explained = 点一下即可切换。文字棋盘会取代你私人棋盘上的图片；提醒会在轮到你时通知你。
prefer-text-boards = 文字棋盘
prefer-reminders = 走棋提醒
prefer-invitations = 接受邀请
privacy-exported = 这是我保存的关于你的全部数据。未结束的对局只含你自己的视角。如果对局多到一个文件装不下，最早的只列出编号，可用 /export 取得。
ask-erase = 确定删除我保存的关于你的全部数据吗？你进行中的对局将判为认输，你在所有服务器的等级分、战绩、布局和设置都会消失。对手的棋谱会保留，你的座位改为匿名。此操作无法撤销。
button-erase = 删除我的数据
privacy-erased = 你的数据已删除。已经发到 Discord 上的消息不受影响。

## Records

all-games = 全部游戏
period-all = 总榜
period-month = 本月
tally = { $wins } 胜 { $draws } 和 { $losses } 负
points = { $halves ->
    *[other] { $points } 分
    }
best-times = 最快纪录
leaderboard-all = 排行榜
leaderboard-month = { $month } 月榜
leaderboard-line = `{ $rank }` { $name } · { $figures }
leaderboard-own-line = `{ $rank }` **{ $name }** · { $figures } ◀
leaderboard-empty = **{ $game }** · 还没有成绩
leaderboard-no-modes = { $game }只有一个排行榜，不必填“模式”。
leaderboard-provisional = 只统计玩家之间的计分对局。带 ? 的是暂定等级分。
leaderboard-points = 本月（UTC）的计分对局：胜一分，和半分。
stats-title = { $name } 的战绩
stats-rated = 等级分 **{ $rating }** · { $tally }
stats-streaks = 连胜：当前 { $now }，最高 { $best }
stats-rival = 对 { $name }：{ $tally }
stats-casual = 不计分：{ $tally }
stats-computer = 对电脑（{ $level }）：{ $tally }
stats-together = { $matches } 局中通关 { $cleared } 局
stats-best = { $level }最快
stats-chart = { $game }：最近 { $matches } 局，等级分从 { $first } 到 { $last }。
button-history = 历史对局
history-title = { $name } 的对局
history-none = 这里还没有下完的对局。可用 /play 开一桌。
history-match = `{ $number }` { $table }
history-replay = 回放 { $number }
history-review = 复盘 { $number }
history-export = 导出 { $number }
replay-alt = 整局的逐步动画：{ $table }。
replay-step = 第 { $step } 步，共 { $last } 步
button-step = 逐步查看
done-on-board = ✓ 好了，请看上面的棋盘。
played-on = 对局继续。
room-clock = 默认计时
rules-chance = 🔒 随机结果可以验证。棋盘下方的承诺是一个密钥的指纹，密钥在开局前就已确定，终局时公开；用 `turnhall verify` 即可核对导出的棋谱。
