## The game and its options. What it has in common with Junqi is worded in junqi.ftl.

siguo-name = 四国军棋
siguo-about = 二对二的军棋：对家结盟，扛下两面敌旗即获胜。
siguo-option-mode = 四暗：只看得到自己的棋子；双明：也看得到对家的；全明：四家公开
siguo-mode-dark = 四暗
siguo-mode-partner = 双明
siguo-mode-open = 全明

## The story

siguo-orange = 橙方
siguo-green = 绿方
siguo-piece-hidden = { $colour }棋子
siguo-badge = { $shape } { $colour }
siguo-badge-out = { $badge }，已出局
siguo-deploying = 四家正在暗中布阵。
siguo-arrange-together = 只有对家看得到你的布局。如果超时，就按现有布局开始。
siguo-waiting = 你已准备好，等四家都布完阵即可开局。
siguo-skipped = { $colour }超时，跳过一步（第 { $used } 次，满 { $limit } 次出局）。
siguo-out-flag = { $colour }军旗被扛，出局。
siguo-out-no-move = { $colour }无棋可走，出局。
siguo-out-resigned = { $colour }认输，出局。
siguo-out-time = { $colour }超时五次，出局。
siguo-end-beaten = { $one }和{ $other }都已出局。

## The board in words

siguo-alt = 四国军棋棋盘，A 至 Q 列，1 至 17 行。
siguo-legend =
    r 红 + o 橙，b 蓝 + g 绿
    9司 8军 7师 6旅 5团 4营 3连 2排 1兵
    X 炸弹  N 地雷  F 军旗
    () 行营  [] 大本营  = 铁路
siguo-legend-flag = 🚩 **军旗**不能移动。任何棋子扛走它，那一家就全军出局。
siguo-legend-armies = 方形的 🟥🟧 对阵圆形的 🔵🟢。金色箭头是你上一步以来的走法，四角的数字是各家剩余的棋子数。

## Refusals

siguo-off-board = 棋盘上没有 { $point }。棋盘呈十字形：纵向是 G 至 K 列，横向是 7 至 11 行，中间是九宫。
siguo-position-unreadable = 局面应依次列出 1 至 4 号座位的棋子，用 / 分隔，已出局的写 -，最后是空格加轮到的座位。例如：Fh1,Mg6/El7,Fq8/-/Xf9,Fa10 1
siguo-position-twice = { $point } 上有两个棋子。
siguo-position-beaten = 每一队至少要有一家在场：1 或 3 号，以及 2 或 4 号。
siguo-position-excess = { $seat } 号座位的{ $rank }太多了，最多 { $most } 个。
siguo-position-flagless = { $seat } 号座位的军旗必须在自己的大本营里：{ $posts }。

## The rules

siguo-rules-aim = 红方、橙方一队，蓝方、绿方一队，队友互为对家。让两家敌人都出局即获胜。每家 25 个棋子，从红方起逆时针轮流走。
siguo-rules-deploy = 开局前四家暗中布阵：军旗放在大本营，地雷放在最后两排，炸弹不能放第一排，行营空着。
siguo-rules-curves = 相邻两家的前角之间有弧形铁路，任何能走的棋子都可以沿边线铁路一步绕过去。对家的棋子和自己的一样会挡路。
siguo-rules-dark = 你只能看到自己的棋子，连对家的也看不到，交战只公布胜负。司令阵亡时，那一家亮出军旗。可用“标记”记下你的猜测。终局时公开所有棋子。
siguo-rules-partner = 你能看到自己和对家的棋子，交战只公布胜负。司令阵亡时，那一家亮出军旗。可用“标记”记下你的猜测。终局时公开所有棋子。
siguo-rules-open = 四家都准备好后，所有棋子同时公开。
siguo-rules-out = 军旗被扛、无棋可走或认输，即告出局：棋子全部撤下，对家继续作战，胜负仍由两人共享。
siguo-rules-ending = 超时会跳过这一步，第五次超时则出局。连续 70 步没有交战，或在场各家都同意，即为和棋。

## Hints

siguo-why-flag = 那就是军旗，扛下它，这一家就全军出局。
siguo-why-own-flag = 敌人正逼近你的军旗，这一步最能挡住它。
siguo-why-partners-flag = 敌人正逼近对家的军旗，这一步能帮忙解围。
siguo-why-make-way = 这一步给对家让路。

## Lessons

siguo-lesson-sides = 你是红方，另一家方形棋子是你的对家。I7 的师长够得着三个棋子，请进攻它吃得掉的那个敌子。
siguo-lesson-sides-why = 方形对阵圆形。交战时大吃小，对家的棋子只会挡路，不能进攻。
siguo-lesson-curve = 你右边的铁路经弧线通往蓝方。请让军长绕过去进攻。
siguo-lesson-curve-why = 任何棋子都能一步绕过弧线，所以左右两家比看上去更近。
siguo-lesson-rescue = 绿方司令离对家的军旗只差两步，对家挡不住它，但你可以。
siguo-lesson-rescue-why = 炸弹能与任何棋子同归于尽。对家的军旗也要照看，否则你就得以一敌二。
siguo-lesson-flag = 实战中你只看得到自己的棋子。不过蓝方司令已经阵亡，军旗亮了出来，去扛下它。
siguo-lesson-flag-why = 蓝方全军撤下了棋盘。再让绿方出局，你们就赢了，即使那时只剩你们中的一家。
