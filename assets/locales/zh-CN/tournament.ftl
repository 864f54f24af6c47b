## Formats and tie-breaks

tournament-title = { $game }{ $format }
tournament-league = { $game }联赛（{ $format }）
format-swiss = 瑞士制
format-round-robin = 循环赛
format-knockout = 淘汰赛
format-arena = 擂台赛
format-swiss-about = 每轮人人都下，对手积分相近，两人不会再次相遇。胜局或轮空得 1 分，和局得 ½ 分。
format-round-robin-about = 每两人都交手。胜局得 1 分，和局得 ½ 分。弃权超过半数对局者除名，其对局一律不计。
format-knockout-about = 输者出局。和局则交换先后手加赛一局，再和则种子靠前者晋级。积分即晋级的轮数。
format-arena-about = 一小时内，只要你和别人都空闲就再次配对，随时可以加入。胜局得 1 分，和局得 ½ 分；双方各不满五步就议和，不得分。
tie-break-buchholz = 对手分
tie-break-wins = 胜局
tie-break-sb = 索伯分
tie-break-head-to-head = 直胜
tie-break-games = 局数
tie-break-buchholz-about = **对手分**：所有对手的积分之和，对手越强排名越前。对手每缺席一轮按 ½ 分计。轮空或对手弃权按你自己的积分计，最多为轮数的一半。
tie-break-wins-about = **胜局**：实际下赢的局数，不含对手弃权。
tie-break-sb-about = **索伯分**：你战胜的对手的积分，加上与你下和的对手的一半积分。
tie-break-head-to-head-about = **直胜**：你对同分者的得分。
tie-break-games-about = **局数**：下得多的排名靠前。
repeat-never = 仅一次
repeat-daily = 每天
repeat-weekly = 每周

## Options that can't be followed

tournament-not-for-two = 比赛只能用两人对弈的游戏。
tournament-no-variants = 这个游戏没有其他玩法，请不要填“玩法”。
tournament-bad-variant = 这不是两人对弈的玩法。可选：{ $variants }。
tournament-slow-arena = 擂台赛只有一小时，用时必须短于一小时。想办联赛请换一种赛制。
tournament-at-once-league = 只有循环制联赛可以同时开始所有对局。请选循环赛，并把用时设为一小时以上，如 3d。
tournament-long-name = 比赛名称最多 { $most } 个字符。
tournament-swiss-rounds = 瑞士制可以有 1 到 { $most } 轮。
tournament-round-robin-rounds = 循环赛的“轮数”填 1，或填 2 表示双循环。
tournament-no-rounds = “轮数”只用于瑞士制和循环赛，这种赛制请不要填。
tournament-bad-break = 轮间休息须在 0s 到 1h 之间，如 30s 或 5m。
tournament-computers = 可以加入 0 到 { $most } 个电脑。
zone-unknown = 不认识时区“{ $text }”。请填 Asia/Shanghai、Europe/London 这样的名称。
starts-unreadable = 看不懂开始时间“{ $text }”。请这样写：20分钟、20:00、周五晚上8点、2027-01-08 20:00。
starts-doubtful = “{ $text }”分不清月和日。请这样写：2027-03-04 20:00 或 3月4日 20:00。
starts-no-time = “{ $text }”还缺少几点，如 20:00。
starts-clock-change = { $zone } 届时调整夏令时，“{ $text }”会出现两次或不存在。请换个时间。
starts-past = “{ $text }”已经过去了（时区：{ $zone }）。请填一个更晚的时间。
starts-far = “{ $text }”在一年以后。请填一个更早的时间。

## Coming and going

tournament-over = 这场比赛已经结束。
tournament-removed = 你已被移出这场比赛，不能再加入。
tournament-out = 你在这场淘汰赛中已经出局，下次再来！
tournament-already-in = 你已经在比赛里了。
tournament-entry-closed = 这场比赛已停止报名。
tournament-full = 这场比赛已满员（{ $most } 人）。
tournament-not-entered = 该玩家不在这场比赛里。
tournament-started = 这场比赛已经开始。
tournament-too-few = 比赛至少需要 { $fewest } 人。请再等等，或另建一场有电脑参加的比赛。

## Standings, cross-tables and brackets

chart-standings = 积分榜
chart-cross-table = 对阵表
chart-bracket = 晋级图
chart-points = 积分
chart-bye = 轮空
chart-rank = `{ $rank }` { $name } — **{ $points }**
chart-row = `{ $rank }` { $name } — **{ $points }**（{ $more }）
chart-struck-out = `{ $rank }` { $name } — 已除名
chart-game = { $first } { $score } { $second }
chart-game-running = { $first } 对 { $second }
chart-game-forfeit = { $game }（弃权）
chart-game-void = { $game }（作废）
chart-has-bye = { $name } 轮空
chart-tie = 第 { $round } 轮：{ $games }
chart-legend-opponents = -# 每一列是该编号的对手。\* 表示弃权。
chart-legend-games = -# + 胜，= 和，− 负，× 不得分，数字是对手的编号。\* 表示弃权。

## The command

command-tournament = 比赛
about-tournament = 比赛与联赛
command-create = 创建
about-tournament-create = 在这个房间发起一场比赛
about-tournament-join = 报名、签到或重新加入
about-tournament-leave = 退赛；正在下的对局算认输
command-start = 开始
about-tournament-start = 立即开始，不用签到
command-cancel = 取消
about-tournament-cancel = 结束比赛，不计名次
command-standings = 积分榜
about-tournament-standings = 积分榜、对局，以及对阵表或晋级图
about-tournament-export = 全部数据（JSON）和积分榜（CSV）
option-event = 比赛
about-any-event = 哪一场比赛；默认是这个房间最新的一场
option-format = 赛制
about-create-format = 如何配对；默认瑞士制
option-variant = 玩法
about-create-variant = 游戏的模式或规则
option-starts = 开始时间
about-create-starts = 如 20分钟、20:00、周五晚上8点、2027-01-08 20:00；默认由你宣布开始
about-create-clock = 默认 5+3。一小时以上（如 3d）即为联赛
option-rounds = 轮数
about-create-rounds = 用于瑞士制。循环赛填 2 表示双循环
option-break = 轮间休息
about-create-break = 0s 到 1h；默认 1m
about-create-name = 比赛的名称
option-computers = 电脑数
about-create-computers = 加入几个难度不一的电脑
option-repeat = 重复
about-create-repeat = 自动在同一当地时间举办下一场
option-at-once = 同时开局
about-create-at-once = 循环制联赛一开始就开出所有对局
option-timezone = 时区
about-room-timezone = 比赛开始时间所用的时区
option-tournaments = 比赛
about-room-tournaments = 谁可以创建比赛
organisers-moderators = 管理员
organisers-everyone = 所有人
room-tournaments-moderators = 这里由管理员创建比赛。时区：{ $zone }。
room-tournaments-everyone = 这里人人都可以创建比赛。时区：{ $zone }。
zone-label = 时区名称，如 Asia/Shanghai
tournament-moderators-only = 这个房间只有管理员可以创建比赛。管理员可用 /room tournaments:everyone 向所有人开放。
tournament-cannot-post = 举办比赛需要我能看到这个频道并在这里发言。/room 会列出我缺少的权限。
tournament-room-full = 这个房间已有 { $most } 场未结束的比赛，不能再多了。请先完成或取消一场。
tournament-none = 这个房间没有比赛。可用 /tournament create 创建。
tournament-unknown = 这个房间没有这场比赛。请从建议里选一场。
tournament-label-over = 已结束
tournament-host-only = 只有比赛的主办人或管理员可以这样做。
tournament-not-yours = 你不在这场比赛里。
tournament-no-game = 你现在没有对局，下一局开始时会通知你。
tournament-you-are-paused = 你已暂停参赛。在比赛卡片上点“加入”即可重新配对。
joined = 你已加入 **{ $title }**，有对局时会通知你。
joined-check-in-later = 你已报名 **{ $title }**。签到于 { $when } 开始，届时会通知你。
joined-checked-in = 你已在 **{ $title }** 签到，有对局时会通知你。
withdrawn = 你已退出 **{ $title }**。点“加入”可以回来。
ask-withdraw = 现在退赛，正在下的对局算认输。
manage-title = 管理 { $title }
manage-started = **{ $title }** 已开始。
manage-cancelled = **{ $title }** 已取消。
manage-removed = 已移出 **{ $name }**。
manage-voided = 已作废：{ $game }。
ask-cancel = 取消 **{ $title }**？正在下的对局不计结果，没有冠军，也不再重复举办。
ask-remove = 移出 **{ $name }**？若比赛已开始，其对局算认输，且不能再加入。
ask-void-game = 作废 { $game }？这一局不计等级分，记为 0–0。淘汰赛中若下一轮尚未配对，则重赛。
menu-remove = 移出玩家…
menu-void = 作废对局…
games-of-round = **第 { $round } 轮**
standings-key = 积分，括号内为：{ $names }
tournament-page = 第 { $page } 页，共 { $pages } 页
tie-breaks-order = 积分相同时，依次比较：
rules-live = -# 除计时外，每局每人总共最多思考 { $minutes } 分钟。没有按时准备算弃权，并暂停参赛，直到你再点“加入”。
rules-league = -# 除计时外，每局每人总共最多思考 { $hours } 小时。一步不走算弃权，并暂停参赛，直到你再点“加入”。

## Setting one up by tapping

tournament-introduction = 选好游戏和时间，其余交给我：报名、配对、开桌、通知、计分。人不够可以让电脑来凑。
menu-tournaments = 这个房间的比赛…
set-up-starts = 将于 { $at } 开始。
set-up-more = 时间按 { $zone } 计。用 /tournament create 可以填任意时间、名称等。
set-up-computer-count = 电脑
set-up-repeat = 重复
set-up-league = 联赛
start-by-host = 由我宣布开始
start-5m = 5 分钟后开始
start-20m = 20 分钟后开始
start-1h = 一小时后开始
start-evening = 20:00 开始
start-tomorrow = 明天 20:00 开始
start-friday = 周五 20:00 开始
start-saturday = 周六 20:00 开始
start-sunday = 周日 20:00 开始

## The card, the calls and the podium

tournament-heading = 🏆 { $title }
print-tournament = 比赛 { $id }
tournament-starts = { $at }（{ $when }）开始。
tournament-host-starts = 由主办人宣布开始。
tournament-check-in-opens = 开始前 { $minutes } 分钟签到。
tournament-check-in = **正在签到**，没报名的也可以来。开始时仍未签到的将被取消资格。
tournament-rounds-asked = 人数足够时共 { $rounds } 轮。
tournament-rounds-cut = 原定 { $asked } 轮，但 { $players } 人最多只能配 { $rounds } 轮。
tournament-no-entrants = 还没有人报名。
tournament-entrants = **已报名（{ $count }/{ $most }）：** { $names }
tournament-checked-in = ✅ **已签到（{ $count }）：** { $names }
tournament-awaited = ⏳ **未签到（{ $count }）：** { $names }
tournament-round = **第 { $round } 轮，共 { $rounds } 轮**
tournament-all-open = **所有对局都已开始。**
tournament-break = **第 { $round } 轮（共 { $rounds } 轮）** 于 { $when } 配对。
tournament-arena = **随时可以加入。** { $when } 停止配对。
tournament-last-games = **时间到。** 最后几局正在进行。
tournament-complete = **比赛结束。**
tournament-no-pairing = **比赛在第 { $round } 轮后结束**，因为再配对就会重复交手。
tournament-deserted = **比赛在第 { $round } 轮后结束**，因为剩下不到两人。
tournament-called-off = **比赛未能举行**：开始时至少需要 { $fewest } 人，且不能全是电脑。
tournament-cancelled = **比赛已取消。**
tournament-next = 下一场于 { $at } 开始。
tournament-no-next = 以后不再重复举办。
tournament-more-games = …另有 { $count } 局，见“积分榜”。
tournament-byes = 轮空：{ $names }
tournament-paused = 因缺赛暂停，点“加入”可恢复：{ $names }
tournament-board-link = [棋盘]({ $link })
call-check-in = **{ $title }** 于 { $when } 开始。请马上签到，否则取消资格：{ $who }
call-round = **{ $title }，第 { $round } 轮**
call-at-once = **{ $title }** 开始了，所有对局都已开桌：{ $who }
call-ready = 请在棋盘出现后三分钟内点“准备”，或输入 /join。
podium-winner = 🏆 { $winner } 赢得 { $title }！
podium-shared = 🏆 { $winners } 并列 { $title } 冠军！
podium-nobody = { $title } 已结束，没有冠军。
podium-line = { $medal } **{ $names }** — { $points }

## At an event's table

print-tournament-round = 🏆 第 { $round } 轮
paired-ready = ✅ { $player }
paired-wait = 请在三分钟内点“准备”，否则算弃权。
paired-wait-until = { $when } 仍未准备的算弃权。
paired-forfeited = 这一局以弃权结束。
paired-forfeited-by = { $players } 弃权。
paired-no-extras = 比赛的对局不能悔棋、提示或再来一局。
ask-forfeit = 现在离开算弃权，并暂停参赛，直到你再点“加入”。
board-own-views = 玩家：你自己的棋盘在“我的视角”里。

## Statistics

stats-tournaments = **比赛：** 参加 { $events } 场，夺冠 { $titles } 次
stats-tournament = { $medal } { $title }：{ $players } 人中第 { $rank } 名

## Controls

button-tournaments = 比赛
button-new-tournament = 新比赛
button-create = 创建
button-zone = 时区
button-let-everyone = 允许所有人创建
button-moderators-only = 仅限管理员创建
button-check-in = 签到
button-my-board = 我的棋盘
button-manage = 管理
button-how-it-works = 赛制说明
button-tie-breaks = 同分排名
button-games = 对局
button-resign-and-leave = 认输并退赛
button-cancel-tournament = 取消比赛
button-remove = 移出
button-go-back = 返回
