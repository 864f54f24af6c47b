## Shared by all games

literal = { $value }
list-comma = 、
seat-number = { $number } 号位
move-unreadable = 看不懂“{ $text }”这步棋。请这样写：{ $example }。
move-ambiguous = “{ $text }”分不清哪个是行、哪个是列。请用字母加数字，例如 { $example }。
move-no-effect = 这一步不会改变棋盘。/move 的建议里列有可走的着法。
not-your-turn = 还没轮到你，正在等待 { $players }。
already-ready = 你已经准备好了，不能再改。正在等待 { $players }。
match-over = 这一局已经结束。可用 /rematch 或 /play 再开一局。
already-out = 你已经不在这一局中了。
undo-nothing = 你还没有可以悔的棋。
idle-too-many = 本局的插旗、换位、提示、悔棋和开关合计已用满 { $most } 次。你仍可以照常走棋。
rules-unknown = 这局棋用的是第 { $version } 版规则，我这里没有这个版本。
position-none = 这个游戏没有局面文本，请改为给出着法。
layout-none = 这个游戏没有布阵。
log-start = 一局只能在第一步之前开始一次。
clock-unreadable = “{ $text }”不是有效的计时。可写每步时限（5s 至 14d），如 60s、2m、12h、3d；或每方分钟数加每步秒数，如 5+3（最多 180+180）。

## Options

option-unreadable = 请把“{ $text }”写成 名称=值。
option-none = 这个游戏没有选项，请去掉“{ $option }”。
option-unknown = 没有“{ $option }”这个选项。可用的有：{ $known }。
option-not-among = “{ $option }”只能是：{ $words }。
option-not-within = “{ $option }”须是 { $least } 到 { $most } 之间的整数。

## The names of the games' options, as typed

option-mode = 模式
option-deductions = 推理
option-rule = 规则
option-size = 路数
option-opening = 开局
option-players = 人数
option-rules = 规则
option-planes = 飞机数
option-level = 难度
option-width = 宽
option-height = 高
option-mines = 雷数
option-field = 雷区

## Chance

chance-missing = 缺少 { $name }，或无法读取。
chance-extra = 这一步不含随机，却记有 { $name }。
chance-differs = { $name } 与密钥不符，应为 { $value }。
chance-broken-pledge = { $name } 与其承诺值不符。
