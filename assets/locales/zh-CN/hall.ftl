## Opening a table and sitting down

hall-full-tables = 机器人的棋桌已满（{ $most } 桌）。请等有对局结束后再试。
hall-full-players = 机器人的玩家已满（{ $most } 人）。请等有对局结束后再试。
person-full = 每人最多同时坐 { $most } 桌。请先下完一局或用 /leave 离开；/games 会列出你的对局。
room-is-closed = 这个房间目前不能开新桌。管理员可用 /room 开放。
room-bars-game = 这个房间不玩这个游戏。请换一个，或请管理员用 /room 允许。
room-full = 这个房间的棋桌已满（{ $most } 桌）。可用 /tables 加入一桌，或换个频道。
already-hosting = 你在这个房间已有一桌在等人。请等人坐满，或先用 /leave 离开。
opponent-or-computer = 只剩一个座位，对手和电脑只能选一个。
no-opponents = 这个模式里大家是队友，没有电脑对手。请改选这些模式之一：{ $modes }。
no-seat-to-give = 空位不够了。
invitee-seated = { $name } 已经在这一桌了。
invitee-refuses = { $name } 不接受邀请。可以开一桌让任何人加入。
invitee-pestered = { $name } 没有接受你最近的几次邀请。请一小时后再试，或开一桌让任何人加入。
invitee-bot = 不能邀请机器人。想和电脑下，请在“电脑”里选一个难度。
invitee-self = 不能邀请自己。请邀请别人，或和电脑下。
already-seated = 你已经在这一桌了。用 /board 查看。
ready-enough = 你已经准备好了，其他人点“准备”后就开始。
already-started = 这一局已经开始。可用 /board 观战，或用 /play 另开一桌。
table-full = 这一桌的座位都有人了或已预留。可用 /play 另开一桌。
table-closed = 这一桌已经结束。可用 /play 另开一桌。
host-only = 只有桌主 { $host } 可以这样做。
too-few = 至少坐下 { $fewest } 人且仍有空位时，才能提前开始。

## Playing

not-seated = 你不在这一桌。/tables 列出哪里有空位，也可用 /play 另开一桌。
not-started = 这一桌还在等人，坐满并都准备好后才会开始。
not-away = 你没有被托管，可以照常下棋。
hint-rated = 提示只用于不计分的对局。开桌时选择不计分，或和电脑下。
hint-none = 这里没有可以建议的走法。

## Offers

draw-together = 大家是队友，没有和棋。可用 /leave 离开。
draw-computer = 电脑要继续下。你随时可以用 /resign 认输。
draw-too-soon = 双方都走过棋才能求和。在此之前 /resign 会取消对局，不计分。
undo-secrets = 有暗子或随机因素的游戏不能悔棋。
undo-rated = 计分的对局不能悔棋。想悔棋，请在开桌时选择不计分。
offer-other = 桌上还有另一个提议，请先接受或拒绝。
offer-yours = 你已经同意了，正在等其他人。
offer-wait = 你上一次的提议没有被接受。请再走几步后再提。
rematch-too-soon = 请先下完这一局，再约下一局。
rematch-made = 下一局已经开始了。/games 会列出你的对局。
rematch-without-player = 有玩家已经不在了。请用 /play 另开一桌。
rematch-without-room = 那一桌的频道已经无法使用。请在别的频道用 /play 另开一桌。
rematch-enough = 你已经约过两次了。对方仍可以约你，你也可以用 /play 另开一桌。
rematch-level-alone = 只有独自和电脑下时才能更换难度。
void-unfinished = 那一局还没有结果。想中止它，请结束那一桌。
void-nothing = 那一局本来就不计成绩。
