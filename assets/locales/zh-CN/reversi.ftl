## The game

reversi-name = 黑白棋
reversi-about = 夹住对方的棋子就能翻转，终局子多者胜。
reversi-black = 黑方
reversi-white = 白方
reversi-badge-black = ⚫ 黑方 { $score }
reversi-badge-white = ⚪ 白方 { $score }

## Rules

reversi-rules-aim = 终局时己方颜色的棋子多者获胜。黑方先行。
reversi-rules-move = 落子时，新子要和己方另一枚棋子在横、竖或斜线上夹住一串相连的对方棋子。所有被夹住的棋子都翻成己方颜色。每一手至少要翻转一子。
reversi-rules-end = 无处可下时自动停一手；有棋可下就必须下。双方都无处可下时终局。剩余空格计给胜方，所以比分合计为 64，和棋为 32 比 32。
reversi-rules-marks = 带坐标的圆圈是可以落子的位置：点对应的按钮，或输入 /move f5 这样的命令。橙色圆环是最后一手，菱形是它翻转的棋子。
reversi-rules-tip = 小窍门：角上的棋子永远不会被翻，所以别轻易下在空角旁边。开局时，可下的位置多比棋子多更重要。

## Refusals

reversi-off-board = { $square } 不在棋盘上。请用字母 a 到 h 加数字 1 到 8，例如 f5。
reversi-taken = { $square } 已经有棋子了。可以下在：{ $legal }。
reversi-no-flip = 下在 { $square } 翻不了子，每一手至少要夹住对方一子。可以下在：{ $legal }。
reversi-no-passing = 有棋可下时不能停一手，无处可下时会自动跳过。请下在有标记的格子，写法如 f5。
reversi-position-sign = 局面里不能有“{ $sign }”。请用 X 表示黑子，O 表示白子，- 表示空格。
reversi-position-shape = 局面应为 a1 到 h8 的 64 格，空一格，再用 X 或 O 表示轮到哪一方。除空白外应有 65 个字符且以 X 或 O 结尾，这里有 { $count } 个。

## At the table

reversi-flips = 翻 { $count } 子
reversi-discs = { $count } 子
reversi-played = { $colour }下在 { $square }，翻了 { reversi-discs }。
reversi-played-on = { $passer }无处可下，{ $colour }连下 { $squares }，共翻了 { reversi-discs }。
reversi-passed = { $colour }无处可下，停一手。
reversi-tally = 黑 { $black } 子，白 { $white } 子，还剩 { $empty } 格。
reversi-final-score = 最终比分：黑 { $black }，白 { $white }。
reversi-full = 棋盘已下满。
reversi-stuck = 双方都无处可下，剩余 { $count } 个空格计给{ $winner }。
reversi-stuck-level = 双方都无处可下，剩余空格双方平分。
reversi-more-squares = 更多位置（{ $first } 起）

## The board in words

reversi-alt-board = 黑白棋棋盘，a1 在左上角。
reversi-alt-last = 最后一手 { $square }，翻转了 { $flips }。
reversi-alt-legal = { $colour }可以下在 { $squares }。
reversi-alt-discs = { $colour }的棋子：{ $squares }。
reversi-text-key =
    X 黑 { $black }，O 白 { $white }
    可下 *  最后一手 [ ]
    被翻转 ( )

## Hints

reversi-why-only = 这是唯一能下的位置。
reversi-why-wins = 已算到终局：双方都下最佳着法时，这手能赢 { $margin } 子。
reversi-why-draws = 已算到终局：双方都下最佳着法时，这手能守和，没有能赢的下法。
reversi-why-loses = 已算到终局：对方不失误的话怎么下都会输，这手只输 { $margin } 子。
reversi-why-corner = 占角。角上的棋子永远不会被翻，还能稳住两条边。
reversi-why-pass = 这手让对方无处可下。
reversi-why-settled = 这手让你多出 { $count } 枚稳定子，它们再也不会被翻。
reversi-why-sacrifice = 这手之后对方可以占角，但往后算，其他下法似乎损失更大。
reversi-why-guards = 只有这手不会把角让给对方。
reversi-why-squeezes = 这手之后对方只剩 { $count } 处可下，比其他下法都少。可下的位置越少，越容易被迫下出坏棋。
reversi-why-quiet = 这是一手静着，几乎不给对方增加新的落点。
reversi-why-ahead = 这手不送角，往后算也最有利。不到最后关头，有棋可下比子多更重要。

## Legend and lessons

reversi-legend-moves = ◯ 标着坐标的圆圈：轮到的一方可以落子的地方。
reversi-legend-last = 🟠 橙色圆圈是上一手，🔸 是它翻转的棋子。
reversi-legend-score = 下方的横条是双方各占 64 格中的多少，过半即胜。
reversi-lesson-flip = 你执 ⚫。让新落的子和自己的另一子夹住白子：任选一个圆圈落子。
reversi-lesson-flip-why = 被夹住的棋子会翻成你的颜色，每一手都必须翻子。终局时子多者胜。
reversi-lesson-lines = 找出能同时在三个方向夹住白子的一手。
reversi-lesson-lines-why = 横、竖、斜，凡是被夹住的都会翻转。
reversi-lesson-corner = 下一颗永远不会被翻回去的棋子。
reversi-lesson-corner-why = 角上的棋子夹不住，永远是你的；从角上连出去的边也一样。
reversi-lesson-danger = 有两手棋会把角送给白方。请避开它们。
reversi-lesson-danger-why = 空角旁边的棋子（如 b2、g7）会成为对手占角的跳板。
