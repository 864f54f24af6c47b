## The game and its options

aeroplane-name = 飞行棋
aeroplane-about = 掷骰子、跳格子、飞捷径，把对手撞回停机坪。2 至 4 人。
aeroplane-option-players = 玩家人数，2 至 4 人（默认 2 人）
aeroplane-option-rules = 采用哪套规则（默认经典）
aeroplane-option-planes = 每人几架飞机，2 至 4 架（默认 4 架）；越少结束得越快
aeroplane-rules-classic = 经典（6 起飞）
aeroplane-rules-online = 网络（5、6 起飞，叠子挡路）
aeroplane-rules-quick = 快速（2、4、6 起飞）
aeroplane-routine-on = 自动掷骰
aeroplane-routine-off = 取消自动掷骰

## Names

aeroplane-red = 红方
aeroplane-blue = 蓝方
aeroplane-yellow = 黄方
aeroplane-green = 绿方
aeroplane-plane = { $colour } { $plane } 号机
aeroplane-who = { $sign } { $player }
aeroplane-in-hangar = 在停机坪
aeroplane-on-pad = 在起飞点
aeroplane-on-ring = 在第 { $square } 格
aeroplane-in-column = 离终点 { $left } 格
aeroplane-at-finish = 已到终点
aeroplane-rolls-six = 6 点
aeroplane-rolls-five-six = 5 点或 6 点
aeroplane-rolls-even = 2、4 或 6 点
aeroplane-badge = { $sign } { $colour } · 🏁 { $finished }/{ $planes }
aeroplane-badge-left = { $sign } { $colour }
aeroplane-badge-absent = 未参赛

## Controls

aeroplane-key-roll = 🎲 掷骰子
aeroplane-key-plane = ✈️ { $plane }
aeroplane-key-hangar = 🛫 { $plane }
aeroplane-key-finished = 🏁 { $plane }
aeroplane-prompt-choose = 请选一架飞机，圆圈标出了各自的落点。
aeroplane-prompt-take-off = 掷出 { $rolls }才能起飞。
aeroplane-describe-roll = 掷骰子

## Refusals

aeroplane-roll-first = 请先掷骰子：点“掷骰子”，或输入 roll。
aeroplane-already-rolled = 你已经掷出 { $die } 点，请选一架飞机：{ $planes }。
aeroplane-no-such-plane = 你没有 { $plane } 号机。可以走的飞机：{ $planes }。
aeroplane-already-in = { $plane } 号机已经到达终点。可以走的飞机：{ $planes }。
aeroplane-grounded = { $plane } 号机要掷出 { $rolls }才能起飞。可以走的飞机：{ $planes }。
aeroplane-position-unreadable = 局面请写成“{ $example }”的形式：依次是红、蓝、黄、绿各方至多四架飞机（h 或 0 至 56，未参赛写 -），轮到的一方（r、b、y 或 g），以及待走的点数（1 至 6，或 -）。
aeroplane-position-alone = 局面里至少要有两种颜色的飞机。
aeroplane-position-mover = { $colour }没有可走的飞机，请改为轮到还有飞机的一方。
aeroplane-position-shared = { $first }和{ $second }停在了同一格，请挪开其中一方。

## The story

aeroplane-moved = { $who } 掷出 { $die } 点：{ $plane } 号机{ $deeds }。
aeroplane-then = { $first }，{ $next }
aeroplane-took-off = 起飞
aeroplane-walked = 前进 { $squares } 格
aeroplane-turned-in = 进入终点跑道
aeroplane-finished = 到达终点 🏁
aeroplane-bounced = 冲过了头，退到离终点 { $left } 格处
aeroplane-blocked = 被叠子挡了回来
aeroplane-jumped = 同色跳格
aeroplane-flew = 飞越捷径
aeroplane-flight-closed = 捷径被叠子封住
aeroplane-captured = 把{ $planes }撞回停机坪 💥
aeroplane-crashed = 撞上叠子，与{ $planes }一同返回停机坪 💥
aeroplane-placed = { $moved }全部到达，获得第 { $place } 名！
aeroplane-stuck = { $who } 掷出 { $die } 点，无法起飞。
aeroplane-third-six = { $who } 连掷三个 6，{ $planes }被罚回停机坪 💥
aeroplane-third-six-spared = { $who } 连掷三个 6，本回合结束。
aeroplane-left = { $who } 退出了对局，飞机已撤下。
aeroplane-earlier = 此前：{ $event }
aeroplane-rolled = { $who } 掷出 { $die } 点。
aeroplane-rolls-again = 掷出 6 点，可以再掷一次。
aeroplane-two-sixes = 可以再掷一次，但若还是 6 点，刚走的飞机会被罚回停机坪。
aeroplane-over = 场上只剩一位玩家，名次全部确定。

## The picture in words

aeroplane-alt-board = 飞行棋棋盘。格数从各方自己的起点算起，终点是第 56 格。
aeroplane-alt-fleet = { $colour }：{ $planes }。
aeroplane-alt-plane = { $plane } 号机{ $place }
aeroplane-alt-die = { $colour }掷出 { $die } 点。

## Hints

aeroplane-why-roll = 先掷骰子，掷完才有得选。
aeroplane-why-only = 这个点数没有别的走法。
aeroplane-why-finish = 正好到达终点，这样的点数可不好等。
aeroplane-why-capture = 能把{ $planes }撞回停机坪，让对方从头再来。
aeroplane-why-take-off = 能起飞的点数难得，多一架飞机在场就多一种选择。
aeroplane-why-fly = 能飞越捷径，少走十二格。
aeroplane-why-column = 能拐进终点跑道，追兵跟不进来。
aeroplane-why-blockade = 能组成叠子，挡住对手的去路。
aeroplane-why-escape = 这架飞机正受威胁，走了之后能撞到它的点数更少。
aeroplane-why-jump = 落在同色格上，可以多跳四格。
aeroplane-why-wait = 把点数用在终点跑道里，其他飞机留在原处更有利。
aeroplane-why-safe = 落点安全，对手掷一次骰子撞不到。
aeroplane-why-risk = 落点虽有被撞的风险，但这样走胜算仍然最大。

## The rules

aeroplane-how-goal = 让自己的 { $planes } 架飞机从停机坪出发，顺时针绕行一圈，再沿终点跑道飞到中央的终点，最先全部到达者获胜。
aeroplane-how-turn = 每回合掷一次骰子，选一架飞机按点数前进。掷出 { $rolls }才能起飞，起飞只走到起飞点。掷出 6 点可以再掷一次。
aeroplane-how-three-sixes = 一回合内连掷三个 6，第三个不走：前两个 6 走过的飞机罚回停机坪（已到终点的除外），回合结束。
aeroplane-how-jump = 落在同色格上，就向前跳四格到下一个同色格；落在己方虚线的起点，就沿虚线飞越捷径。一步最多跳一次、飞一次，先后不限。
aeroplane-how-capture = 在外圈每停一处（跳格、飞越的前后都算），该格的敌机就被撞回停机坪，外圈没有安全格。飞越捷径时，还会撞回虚线经过的那格跑道上的敌机。
aeroplane-how-stacks = 己方飞机可以停在同一格（叠子），但仍是一架一架地走，不挡路，被撞时一起回停机坪。
aeroplane-how-blockades = 两架以上同色飞机停在同一格就是叠子。敌机走到叠子处还有剩余点数，就要倒退，且不能跳格或飞越；正好停在叠子上，则与整叠飞机一同回停机坪。跳格可以越过叠子。叠子若停在虚线经过的那格，该捷径就被封住。
aeroplane-how-finish = 点数正好才能到达终点，多出的点数要往回退。
aeroplane-how-places = 第一名产生后，其余玩家继续争夺名次。中途退出者排在剩余名次的最后。
aeroplane-how-to-play = 点“掷骰子”再选飞机，也可以输入 roll 和飞机编号。没得选时会自动走棋，开启自动掷骰还能替你掷骰子。超时后由系统托管，直到你回来；一直不回来则排在最后。

## Legend and lessons

aeroplane-legend-hangar = 四个角是停机坪，显示该色最近掷出的点数。带框的是轮到的一方。
aeroplane-legend-squares = 停在同色格子上可前跳四格；同色的虚线是捷径。
aeroplane-legend-rings = 带数字的圆圈是那架飞机这次会停的位置。
aeroplane-legend-keys = 按钮上 🛫 表示在停机坪，✈️ 表示在飞行，🏁 表示已到终点。
aeroplane-lesson-roll = 你是 🔴，两架飞机都在停机坪。先掷骰子吧。
aeroplane-lesson-roll-why = 是 6！掷出 6 才能起飞，而且还能再掷一次。
aeroplane-lesson-jump = 你掷出了 3。移动会停在红色格子上的那架飞机。
aeroplane-lesson-jump-why = 停在自己颜色的格子上，可以再往前跳四格。
aeroplane-lesson-fly = 你掷出了 4。移动能到达红色虚线的那架飞机。
aeroplane-lesson-fly-why = 捷径能省下十二格，这架飞机飞过去之后还跳了一次。
aeroplane-lesson-capture = 你掷出了 5。停到黄方的飞机上。
aeroplane-lesson-capture-why = 它被撞回停机坪，只能重新起飞。你也可能被撞，所以别停在对手前面太近的地方。
aeroplane-lesson-finish = 你掷出了 4。让一架飞机到达终点。
aeroplane-lesson-finish-why = 点数正好才能到终点，多了要往回退。所有飞机先到终点的一方获胜。
