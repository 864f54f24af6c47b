## Small words

dotted = { $left } · { $right }
bold = **{ $text }**
setting = { $name }：{ $value }
on = 开
off = 关
language-name = 简体中文
language-server = 跟随服务器
anonymous = 已注销的玩家
computer-name = 电脑（{ $level }）
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
clock-per-move = 每步 { $count } { $unit }
clock-bank = 包干加秒 { $clock }

## A waiting table

lobby-host = 🪑 { $player }（桌主）
lobby-seated = 🪑 { $player }
lobby-unready = ⏳ { $player }，请点“准备”
lobby-invited = ✉️ 已邀请 { $person }
lobby-free = ➕ 空位
lobby-waiting = 正在等人。这一桌将于 { $when }关闭。
lobby-ready-check = 人已到齐。未准备的玩家将于 { $when }让出座位。
closed-expired = 等得太久，这一桌已关闭。
closed-abandoned = 玩家都已离开，这一桌已关闭。
closed-declined = 邀请已被婉拒。
closed-moderator = 管理员结束了这一桌。
closed-unreachable = 机器人无法再使用所在的频道，这一桌已结束。

## A match

board-player = { $badge } — { $player }
board-place = 第 { $place } 名
board-rating = { $before } → { $after }（{ $gain }）
board-out = 已离开
board-away = 托管中
board-routine = 自动
board-private-views = 玩家请看私信里自己的棋盘，或点“我的视角”。
board-expired = 这张棋盘已不再更新。
turn-as-of = 截至{ $when }：{ $turn }
turn-yours = ▶ **轮到你了。** { $when }超时。
turn-theirs = ▶ 轮到 { $players }。{ $when }超时。
turn-thinking = ▶ { $players } 正在思考…
turn-yours-preparing = ▶ **布好阵后请点“准备”。** 最迟 { $when }开始。
turn-preparing = ▶ 仍在布阵：{ $players }。最迟 { $when }开始。
event-left = { $player } 离开了对局。
event-late = ⏰ { $player } 超时了，对局继续。
event-too-late = ⏰ { $player } 超时了。
event-back = { $player } 回来了。
event-undo = ↩ { $player } 悔了一步棋。
event-hint = 💡 { $player } 用了一次提示。
event-credit = 机器人曾短暂离线，这段时间已补回。
offer-draw = 🤝 { $players } 提议和棋，{ $when }失效。
offer-undo = ↩ { $players } 请求悔棋，撤回 { $moves }，{ $when }失效。
offer-rematch = 🔁 { $players } 想再来一局，{ $when }失效。
series = 大比分：{ $scores }
series-score = { $player } { $points }
result-win = 🏆 **{ $winner }** 获胜。
result-resignation = 🏆 对局因认输结束，**{ $winner }** 获胜。
result-timeout = 🏆 对局因超时结束，**{ $winner }** 获胜。
result-shared = 🏆 **{ $winners }** 并列第一。
result-draw = 🤝 和棋。
result-agreed = 🤝 双方同意和棋。
result-cleared = 🎉 通关，用时 { $time }。
result-not-cleared = 这次没有通关。
result-aborted = 对局已取消，不计成绩。
result-voided = { $result } 此结果已作废，不计入任何成绩。
result-repeated = 同样的玩家再次开局即结束，不计成绩。
print-table = 棋桌 { $id }
print-option = { $name } { $number }
print-rated = 计分
print-unrated = 不计分
print-no-thread = 无法建立子区，所以在这里下：我需要“创建公开子区”和“在子区内发送消息”的权限。
print-commitment = 公平承诺 `{ $hex }`
print-pledge = 布置承诺 `{ $hex }`
print-secret = 验证用的密钥 `{ $hex }`

## Pings and signposts

ping-invited = { $who }，{ $host } 邀请你来一局{ $game }。
ping-ready = { $who }，你的{ $game }已经坐满。请点“准备”，否则 { $when }将让出座位。
ping-turn = { $who }，{ $game }轮到你了。
ping-set-up = { $who }，你的{ $game }开始了，请在“我的视角”里布阵。
ping-rematch = { $who }，有人邀你再来一局{ $game }。
ping-warning = ⏰ { $who }，你的{ $game }将于 { $when }超时。
signpost = { $table }：正在子区中对局。

## Controls

button-join = 加入
button-leave = 离开
button-accept = 接受
button-decline = 拒绝
button-ready = 准备
button-start = 马上开始
button-rules = 规则
button-my-view = 我的视角
button-refresh = 刷新
button-repost = 重发棋盘
button-board = 私下查看棋盘
button-to-board = 前往棋盘
button-watch = 观战
button-more = 更多…
button-hint = 提示
button-play-hint = 就这样走
button-return = 我回来了
button-draw = 求和
button-undo = 悔棋
button-resign = 认输
button-play-on = 继续下
button-rematch = 再来一局
button-rematch-at = 再来一局：{ $level }
button-reset-series = 比分清零
button-replay = 回放
button-export = 导出
button-save-layout = 保存布局
menu-invite = 邀请玩家…
menu-computers = 让电脑坐到空位…
menu-layouts = 载入已保存的布局…
unit-seconds = 秒
unit-minutes = 分钟
unit-hours = 小时
unit-days = 天
computer-numbered = 电脑 { $number }（{ $level }）
button-to-room = 再来一局或回放
