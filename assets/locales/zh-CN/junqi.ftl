## The game and its options

junqi-name = 军棋
junqi-about = 两军对垒，暗中布阵，斗智斗勇夺取军旗。
junqi-option-mode = 暗棋：只看得到自己的棋子；明棋：双方公开；翻棋：所有棋子背面朝上
junqi-mode-dark = 暗棋
junqi-mode-open = 明棋
junqi-mode-flip = 翻棋
junqi-option-deductions = 暗棋中，向双方各自显示交战后可以推断出的信息
junqi-deductions-need-dark = 推理只用于暗棋。请去掉这个选项，或改选暗棋。

## Pieces

junqi-red = 红方
junqi-blue = 蓝方
junqi-marshal = 司令
junqi-general = 军长
junqi-major-general = 师长
junqi-brigadier = 旅长
junqi-colonel = 团长
junqi-major = 营长
junqi-captain = 连长
junqi-lieutenant = 排长
junqi-engineer = 工兵
junqi-bomb = 炸弹
junqi-mine = 地雷
junqi-flag = 军旗
junqi-piece = { $colour }{ $rank }
junqi-piece-hidden = { $colour }棋子
junqi-piece-face-down = 未翻开的棋子
junqi-several = { $rank }×{ $count }
junqi-badge-red = 🔴 红方
junqi-badge-blue = 🔷 蓝方
junqi-badge-none = ❔ 颜色未定
junqi-badge-ready = { $badge }，已准备

## The story

junqi-deploying = 双方正在暗中布阵。
junqi-arrange = 别人看不到你的布局。如果超时，就按现有布局开始。
junqi-waiting = 你已准备好，等对方布完阵即可开局。
junqi-flipped = { $player } 翻开 { $point }：{ $piece }。
junqi-moved = { $action }：{ $mover }移动。
junqi-won = { $action }：{ $mover }吃掉了{ $defender }。
junqi-lost = { $action }：{ $mover }进攻{ $defender }，阵亡。
junqi-both-fell = { $action }：{ $mover }与{ $defender }同归于尽。
junqi-flag-shown = { $colour }司令阵亡，亮出 { $point } 的军旗。
junqi-flip-options = 本局规则：挖光三颗地雷后，任何能走的棋子都可以扛旗；大本营可进可出；允许以小碰大。
junqi-no-colours = 颜色未定：谁连续两次翻出同色棋子，谁就执该色。
junqi-guards = 护旗地雷：红方 { $red } 颗，蓝方 { $blue } 颗。
junqi-quiet = 已连续 { $count } 步没有交战，满 { $limit } 步判和。
junqi-repeated = 同一局面已出现两次，第三次判和。
junqi-losses = { $colour }阵亡：{ $pieces }。
junqi-losses-count = { $colour }阵亡 { $count } 子。
junqi-end-flag = { $colour }军旗被扛。
junqi-end-pieces = { $colour }已没有能走的棋子。
junqi-end-hemmed-in = { $colour }被困，无棋可走。
junqi-end-spent = 双方都没有能走的棋子了。
junqi-end-quiet = 连续 { $limit } 步没有交战。
junqi-end-repetition = 同一局面出现了三次。

## The board in words

junqi-alt = 军棋棋盘，a 至 e 列，1 至 12 行。
junqi-alt-army = { $colour }：{ $groups }。
junqi-alt-group = { $name } { $points }
junqi-alt-hidden = 暗子
junqi-alt-face-down = 未翻开：{ $points }。
junqi-proved = 推理：{ $entries }
junqi-marked = 你的标记：{ $entries }
junqi-legend = ( ) 行营  [ ] 大本营  ＝ 铁路

## Controls

junqi-key-arrange = 我要布阵
junqi-key-shuffle = 随机布阵
junqi-key-ready = 准备
junqi-key-back = 返回
junqi-key-notebook = ✏️ 标记
junqi-key-clear = 清除
junqi-key-piece = { $point } { $rank }
junqi-menu-swap = 交换棋子…
junqi-menu-partner = 与它交换的是…
junqi-menu-presets = 选用现成阵形（人人可见，建议再调整）…
junqi-menu-piece = 选择要走的棋子…
junqi-menu-destination = 走到…
junqi-menu-flip = 翻开…
junqi-menu-notebook = 标记对方棋子…
junqi-menu-part = { $title } { $first } 至 { $last }
junqi-prompt-swap = { $point } 的{ $rank }要和哪个棋子交换？
junqi-prompt-piece = 请选择要走的棋子。
junqi-prompt-destination = { $point } 的{ $rank }走到哪里？
junqi-prompt-notebook = 要标记哪个棋子？标记只有你看得到，并会跟着棋子走。
junqi-prompt-mark = 你觉得 { $point } 是什么棋子？
junqi-mark-big = + 大子
junqi-mark-small = – 小子
junqi-mark-beware = ! 小心
junqi-preset-fortress = 铁桶阵：三角雷护旗
junqi-preset-assault = 猛攻阵：大子打头阵
junqi-preset-ambush = 伏击阵：小子诱敌，炸弹在后
junqi-preset-feint = 疑兵阵：地雷护假旗
junqi-does-attack = { $rank }进攻{ $target }
junqi-does-probe = { $rank }进攻
junqi-does-camp = { $rank }进行营
junqi-does-trap = { $rank }进大本营，不能再动
junqi-does-swap = { $one }与{ $other }
junqi-does-shuffle = 随机换一个阵形
junqi-does-ready = 就用这个阵形

## Refusals

junqi-off-board = 棋盘上没有 { $point }，坐标从 a1 到 e12。
junqi-still-deploying = 现在还在布阵。可用 { $example }（交换）、shuffle（随机）或 layout 阵形，最后输入 ready（准备）。
junqi-deployment-over = 布阵已经结束。请走棋，例如 { $example }。
junqi-no-deployment = 翻棋不用布阵。请翻棋（如 flip a6）或走棋（如 a6-a7）。
junqi-swap-stray = { $point } 没有你的棋子。你的棋子在 { $first } 至 { $last }，行营除外。
junqi-swap-alike = 这样交换没有变化。请选两个不同的棋子。
junqi-not-face-down = { $point } 没有未翻开的棋子。可以试试 flip { $example }。
junqi-nothing-to-flip = 走棋要写起点和终点，例如 { $example }。
junqi-can-move = { $cause }可以走的棋子：{ $points }。
junqi-can-flip = { $cause }可以试试 flip { $example }。
junqi-can-go = { $cause }{ $from } 可以走到：{ $points }。
junqi-not-yours = { $point } 没有你可以走的棋子。
junqi-immobile = 地雷和军旗不能移动。
junqi-trapped = 大本营里的棋子不能移动。
junqi-blocked = { $point } 的棋子无路可走。
junqi-own-piece = { $point } 上是你自己的棋子。
junqi-partners-piece = { $point } 上是你对家的棋子。
junqi-corner = 只有工兵能在铁路上转弯。
junqi-too-far = 一步走不到 { $point }。
junqi-no-jumping = 去 { $point } 的路被挡住了，棋子不能越子。
junqi-face-down-target = 不能进攻未翻开的棋子。
junqi-sheltered = 不能进攻行营里的棋子。
junqi-flag-guarded = 挖光对方三颗地雷之后才能扛旗。

## Layouts and positions

junqi-layout-flag = 军旗必须放在大本营里。
junqi-layout-mine = 地雷只能放在最后两排。
junqi-layout-bomb = 炸弹不能放在第一排。
junqi-layout-camps = 五个行营必须空着，其余位置都要放子。请从第一排写起，例如 { $example }。
junqi-layout-counts = 棋子数目不对：{ $faults }。
junqi-miscount = { $rank }（{ $code }）应有 { $wanted } 个却有 { $found } 个
junqi-layout-unreadable = { $cause }请从第一排起写六排，行营用点表示，例如 { $example }。也可以写棋子的中文名。
junqi-layout-stray = “{ $text }”不是棋子。
junqi-layout-length = 阵形应有 30 个位置，这里有 { $found } 个。
junqi-file-replay = 这是 QQ 复盘文件（.jgs）。请发送布局文件（.jql）或阵形文本。
junqi-file-damaged = 这个 .jql 文件已损坏：它应为 50 字节，并列出每个棋子。请重新保存，或发送阵形文本。
junqi-file-unknown = 这既不是 QQ 的 .jql 文件，也不是能读懂的简短文本。请把阵形文本保存为 UTF-8。
junqi-position-unreadable = 局面应从 12 写到 1，每排五个字符，用 / 分隔（红方 MGDBCJKLEXNF，蓝方小写，空位用点），最后是空格加 r 或 b。
junqi-position-excess = { $colour }的{ $rank }太多了，最多 { $most } 个。
junqi-position-flagless = 局面里没有军旗。请给双方各放一面：F 和 f。
junqi-position-flip = 翻棋没有局面文本，请改为给出种子和着法。

## The rules

junqi-rules-aim = 扛走对方军旗即获胜。双方各 25 个棋子，轮流走一步。
junqi-rules-deploy = 开局前双方暗中布阵：军旗放在大本营，地雷放在最后两排，炸弹不能放第一排，行营空着。红方先走。
junqi-rules-deal = 50 个棋子洗匀后背面朝上摆放。每回合翻开一个棋子，或走一步自己的棋。谁先连续两次翻出同色棋子，谁就执该色；在此之前只能翻棋。
junqi-rules-moving = 公路（细线）上每次走一步；铁路（黑白线）上可直行任意远，只有工兵能转弯，都不能越子。地雷和军旗不能移动。行营（圆圈）里的棋子不会被进攻。
junqi-rules-headquarters = 进入大本营（带星方框）的棋子不能再动，但可以被进攻。
junqi-rules-ranks = 从大到小：司令、军长、师长、旅长、团长、营长、连长、排长、工兵。
junqi-rules-fighting = 走到对方棋子上即为进攻：大吃小，同级同归于尽。炸弹与任何棋子同归于尽。工兵能挖地雷；其他军官碰雷阵亡，地雷留在原处。
junqi-rules-dark = 你只能看到自己的棋子，交战只公布胜负。司令阵亡时，该方亮出军旗。可用“标记”记下你的猜测。终局时公开所有棋子。
junqi-rules-open = 双方都准备好后，所有棋子同时公开。
junqi-rules-flip = 未翻开的棋子会挡路，也不能被进攻。大本营与普通兵站相同。同色的三颗地雷全部被清除后，任何能走的棋子都可以扛旗。
junqi-rules-deductions = 已开启推理：对方棋子上会显示你能推断出的信息。“≥师”表示师长或更大，“≥师/雷”表示也可能是地雷，划掉的“雷”表示这个后排棋子不是地雷。
junqi-rules-ending = 没有能走的棋子，或轮到自己却无棋可走，也算输。双方同时无子可走、连续 70 步没有交战（或翻棋）、同一局面出现三次，均为和棋。

## Hints

junqi-why-ready = 这个阵形可以开局。记得用地雷护旗，让炸弹跟在大子后面。
junqi-why-waiting = 眼下没有值得打的仗，先调整阵形，等待机会。
junqi-why-any-flip = 颜色未定之前，翻哪个都一样。
junqi-why-flip = 眼下走棋不如翻棋；从周围的棋子来看，翻这里最有利。
junqi-why-draw = 这一步直接成和，已是眼下最好的结果。
junqi-why-flag = 那就是军旗，扛旗获胜。
junqi-why-headquarters = 军旗约有 { $percent }% 的可能在这个大本营；即使不在，也能确定它的位置。
junqi-why-mine = 只有工兵能挖雷而不阵亡，挖掉地雷才好扛旗。
junqi-why-likely-mine = 这个棋子从未动过，约有 { $percent }% 的可能是地雷，正好让工兵去挖。
junqi-why-bomb = 炸弹能与任何棋子同归于尽，这个目标值得一炸。
junqi-why-capture = 你的{ $rank }稳吃这个棋子。
junqi-why-trade = 这一步多半同归于尽，兑子对你有利。
junqi-why-odds = 从已有的交战来看，你的{ $rank }约有 { $percent }% 的把握吃掉它。
junqi-why-sacrifice = 这一步是弃子，因为别的走法损失更大。
junqi-why-probe = 试探一下：即使阵亡，也能摸清对方的大小。
junqi-why-escape = 你的{ $rank }很可能被大子盯上了，先避一避。
junqi-why-guard = 这一步在军旗旁边加一道防守。
junqi-why-camp = 占住行营：在里面不会被进攻，还能向八个方向出击。
junqi-why-threat = 走到那里后，你的{ $rank }可以威胁 { $point }。
junqi-why-advance = 让你的{ $rank }靠近对它有利的目标。

## Legend, fights and lessons

junqi-layout-many = 这里面有 { $count } 个阵形。请一次发一个：把它的六排单独复制到文件或消息里。
junqi-numbered = #{ $number } { $fight }
junqi-legend-ranks = 大吃小，同级同归于尽：**司令 ＞ 军长 ＞ 师长 ＞ 旅长 ＞ 团长 ＞ 营长 ＞ 连长 ＞ 排长 ＞ 工兵**。
junqi-legend-bomb = 💣 **炸弹**与任何棋子同归于尽。
junqi-legend-mine = ✴️ **地雷**不能移动；除了工兵和炸弹，谁碰谁阵亡。
junqi-legend-flag = 🚩 **军旗**不能移动，任何棋子扛走它即获胜。
junqi-legend-flag-guarded = 🚩 **军旗**不能移动。三颗地雷都被清除后，任何棋子扛走它即获胜。
junqi-legend-board = 细线是公路，每次一步；黑白线是铁路，远近不限，只有工兵能转弯。圆圈是行营，里面的棋子不会被进攻。
junqi-lesson-rank = 你是红方。c6 的师长沿铁路能攻到两个蓝子。进攻它吃得掉的那个。
junqi-lesson-rank-why = 交战时大吃小，同级同归于尽。师长比团长大，比司令小。
junqi-lesson-camp = 蓝方司令就要沿铁路来吃你的军长了。躲进行营（圆圈）里。
junqi-lesson-camp-why = 行营里的棋子不会被进攻，还能向八个方向出击。
junqi-lesson-bomb = 没有棋子比 a9 的蓝方司令大。想个别的办法除掉它。
junqi-lesson-bomb-why = 炸弹与任何棋子同归于尽，所以要留给最大的子。
junqi-lesson-mine = d11 的地雷护着蓝方军旗，连司令碰上也会阵亡。用合适的棋子挖掉它。
junqi-lesson-mine-why = 工兵虽然最小，却只有它能挖雷，也只有它能在铁路上转弯。
junqi-lesson-flag = 实战中看不到对方棋子的大小。不过蓝方司令已经阵亡，军旗亮了出来。去扛旗吧。
junqi-lesson-flag-why = 扛走军旗即获胜。在此之前，每次交战都能让你多了解一点对方的暗子。
