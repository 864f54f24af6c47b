## Gomoku

gomoku-name = 五子棋
gomoku-about = 黑白轮流落子，先连成五子者胜。
gomoku-option-rule = 怎样算赢，以及黑棋有没有禁手
gomoku-option-size = 棋盘路数：9 到 20，默认 15
gomoku-option-opening = Swap2 开局可以抵消黑棋的先手优势
gomoku-rule-freestyle = 无禁手：五子或以上
gomoku-rule-standard = 标准：恰好五子
gomoku-rule-renju = 连珠：黑棋有禁手
gomoku-opening-free = 自由开局
gomoku-opening-swap2 = Swap2 交换开局
gomoku-black = 黑棋
gomoku-white = 白棋
gomoku-badge-black = ⚫ 黑棋
gomoku-badge-white = ⚪ 白棋
gomoku-badge-open = 尚未选色

## Refusals

gomoku-renju-size = 连珠只用 15 路棋盘。请不要指定路数，或改用其他规则。
gomoku-taken = { $point } 已经有棋子了。请选一个空点，例如 { $example }。
gomoku-off-board = { $point } 不在棋盘上。字母是 a 到 { $letter }，数字是 1 到 { $size }。
gomoku-forbidden = { $point } 是{ $foul }禁手，黑棋不能下。请选一个没有打叉的点。
gomoku-overline = 长连
gomoku-double-four = 四四
gomoku-double-three = 三三
gomoku-choose-first = 请先回应开局，可选：{ $choices }。
gomoku-no-choice = 现在不用选色。请落子，例如 { $example }。

## The story and the picture in words

gomoku-played = { $player } 落子 { $stone } { $point }。
gomoku-took = { $player } 选择执{ $colour }。
gomoku-added = { $player } 选择再摆两子。
gomoku-row = { $colour }连成一线：{ $points }。
gomoku-full = 棋盘已下满。
gomoku-no-point = 剩下的空点都是黑棋的禁手。
gomoku-forbidden-points = 黑棋禁手点：{ $points }。
gomoku-alt-empty = 空的 { $size } 路五子棋棋盘。
gomoku-alt = { $size } 路五子棋棋盘，最后一手在 { $point }。
gomoku-alt-stones = { $colour }：{ $points }。
gomoku-alt-latest = { $colour }：{ $points }，另有较早的 { $untold } 子。

## Controls

gomoku-take-black = ⚫ 执黑
gomoku-take-white = ⚪ 执白
gomoku-add = 再摆两子
gomoku-pad-choose = 请选择执黑还是执白。下一手轮到白棋。
gomoku-pad-offer = Swap2：请摆 { $stone }（第 { $number } 子，共 { $stones } 子）。之后由对手选色，所以尽量摆成均势。
gomoku-pad-elsewhere = 下在别处：先选字母
gomoku-pad-column = { $letter } 线：请选择落点。
gomoku-pad-point = 选择落点
gomoku-pad-back = 返回

## Hints

gomoku-why-centre = 天元向各个方向发展的空间最大。
gomoku-why-five = 连成五子，直接获胜。
gomoku-why-block-four = 对手下在这里就连成五子了，必须挡住。
gomoku-why-open-four = 这样有两个点可以成五，对手只能挡住一个。
gomoku-why-four-three = 形成四三：对手挡冲四，活三就能变成活四。
gomoku-why-double-three = 形成双活三，对手一手挡不住两边。
gomoku-why-forced-win = 从这里开始连续进攻，应该可以取胜。请继续活三、冲四。
gomoku-why-block-three = 对手再下一手就是挡不住的四，现在就要防守。
gomoku-why-four = 冲四，对手必须挡，先手仍在你这边。
gomoku-why-block-fork = 对手下在这里会同时形成两个威胁，先占住它。
gomoku-why-three = 形成活三，对手必须应对。
gomoku-why-hinder = 趁对手的棋还没形成威胁，先把它切断。
gomoku-why-build = 与己方棋子相互呼应，为之后的活三、冲四做准备。
gomoku-why-close = 贴近战场，限制对手的发展空间。
gomoku-why-balance = 接下来由对手选色，所以要摆出双方均势的局面。
gomoku-why-add = 黑白双方势均力敌，不如再加两子，把选色的难题留给对手。
gomoku-why-white = 下一手轮到白棋，在这个局面里比黑棋多一子更有价值。
gomoku-why-black = 虽然轮到白棋，但黑棋的子力配合更好。

## Rules

gomoku-rules-play = 黑先白后，双方轮流在 { $size } 路棋盘的空点上落子，落子后不再移动。横、竖、斜都可以连线。棋盘下满仍无人获胜则为和棋。
gomoku-rules-freestyle = 无禁手：先连成五子或更多者获胜。
gomoku-rules-standard = 标准：先恰好连成五子者获胜。六子及以上可以下，但不算赢。
gomoku-rules-renju = 连珠：黑棋恰好连成五子获胜，白棋连成五子或更多都算赢。
gomoku-rules-fouls = 黑棋不能下长连、四四或三三，除非这一手同时连成五子。能合法地变成活四的三才算活三。禁手点会打叉标出且无法落子，不会因为误下而判负。黑棋无处可下则为和棋。
gomoku-rules-swap2 = Swap2：先手方依次摆下黑、白、黑三子。后手方可以执黑（`black`）、执白（`white`），或者再摆一白一黑两子（`add`），交给先手方选色。之后轮到白棋。
gomoku-rules-moving = 点击最后一手附近的点即可落子，其他位置先选字母再选落点。也可以输入，例如 `/move h8`：先写字母，再写数字（从下往上数）。

## Legend and lessons

gomoku-legend-points = 坐标是竖线的字母加横线的数字（从下往上数），如 h8。
gomoku-legend-last = 🔴 红点是上一手，按钮是离它最近的空位。
gomoku-legend-cross = ✕ 红叉是黑棋的禁手点。
gomoku-lesson-five = 你执 ⚫，已有四子相连。把它连成五子。
gomoku-lesson-five-why = 横、竖、斜任一方向连成五子即获胜。
gomoku-lesson-block-four = 白棋已有四子相连，快挡住第五子。
gomoku-lesson-block-four-why = 冲四必须马上挡，除非你能先连成五子。
gomoku-lesson-block-three = 白棋三子相连，两头都空着。挡住它。
gomoku-lesson-block-three-why = 活三不挡就会变成活四，而你只能挡住一头。
gomoku-lesson-open-four = 白棋没有理会你的活三。做一个挡不住的四。
gomoku-lesson-open-four-why = 白棋挡一头，你就在另一头连成五子。
gomoku-lesson-fork = 找出能同时做成两个活三的一手。
gomoku-lesson-fork-why = 一子挡不住两处威胁，多数棋局都是这样赢下的。
