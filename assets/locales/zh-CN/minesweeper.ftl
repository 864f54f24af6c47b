## Minesweeper

minesweeper-name = 扫雷
minesweeper-about = 合作排雷、同图竞速，或两人抢雷。

## Options

minesweeper-option-mode = 合作排雷、两人抢雷，或同图竞速
minesweeper-option-level = 雷区大小和地雷数量
minesweeper-option-width = 自定义宽度（5 至 30 格）
minesweeper-option-height = 自定义高度（5 至 24 格）
minesweeper-option-mines = 自定义雷数（最多占格数的 21%）
minesweeper-option-players = 人数：合作 1 至 4 人，抢雷 2 人，竞速 2 至 4 人
minesweeper-option-field = 是否保证不用猜就能扫完
minesweeper-mode-coop = 合作
minesweeper-mode-flags = 抢雷
minesweeper-mode-race = 竞速
minesweeper-level-beginner = 初级
minesweeper-level-intermediate = 中级
minesweeper-level-expert = 高级
minesweeper-field-no-guess = 无猜
minesweeper-field-random = 随机
minesweeper-flags-fixed = 抢雷固定使用 16×16、51 颗雷的随机雷区，请去掉“{ $option }”。
minesweeper-flags-for-two = 抢雷只能两人玩。人多请选竞速或合作。
minesweeper-race-alone = 竞速需要 2 至 4 人。一个人玩请选合作。
minesweeper-too-dense = { $width }×{ $height } 的雷区最多放 { $most } 颗雷（格数的 21%）。

## Rules

minesweeper-rules-field = 雷区为 { $width }×{ $height }，藏有 { $mines } 颗雷。翻开的格子显示周围八格的雷数；周围没有雷时会自动连片翻开。格子用字母加数字表示：c4 是从上数第三排、从左数第四格。
minesweeper-rules-coop = 大家共用一片雷区，谁都可以随时行动。翻开所有安全格即获胜；任何人踩雷，全队失败。第一格及其周围一定没有雷。
minesweeper-rules-race = 每人在自己的私密棋盘上扫同一片雷区，开局相同。每人 { $lives } 条命，踩一颗雷扣一条，踩过的雷会留下标记。最先翻开所有安全格的人，或最后留在场上的人获胜；其余按翻开的格数排名。只有翻开格子才会重新计时。
minesweeper-rules-flags = 这个模式要抢着找雷。两人轮流翻格：翻到雷得一分并继续，翻到安全格则换对方。先得 { $target } 分者胜。
minesweeper-rules-bomb = 每人有一枚炸弹，落后时才能用：“bomb c4”会炸开以 c4 为中心的 5×5 区域，其中的雷都归你，随后换对方。
minesweeper-rules-no-guess = 这是无猜雷区：全程都能靠数字推理出来。
minesweeper-rules-random = 地雷随机分布，有时可能需要猜。
minesweeper-rules-moves = “c4”翻开一格，“c4 c5 d6”一次翻开多格。“flag c4”（插旗 c4）标记地雷，“unflag c4”（拔旗 c4）之前这一格不会被翻开；光插旗不能获胜。数字周围的旗数与它相等时，再点这个数字会翻开周围其余的格子。

## Refusals

minesweeper-outside = { $cell } 不在雷区内。范围是 a1 到 { $last }，字母表示第几排。
minesweeper-flagged = { $cell } 插着旗，所以这一步没有翻开任何格子。要翻开它，请先“unflag { $cell }”。
minesweeper-no-bombs = 只有抢雷模式才有炸弹。请翻格（如 c4）或插旗（如“flag c4”）。
minesweeper-no-flags = 这个模式不用插旗，直接翻开就能抢雷：请下 { $cell }。
minesweeper-already-open = { $cell } 已经翻开了，请选一个没翻开的格子。
minesweeper-one-cell = 这个模式每步只能选一格，例如 { $cell }。
minesweeper-bomb-spent = 你的炸弹已经用掉了，请翻一格。
minesweeper-bomb-not-behind = 落后时才能用炸弹，请翻一格。
minesweeper-bomb-wasted = { $cell } 周围两格内都已翻开，请炸还有未翻格子的地方。
minesweeper-position-unreadable = 局面最多 24 排，每排等长（最多 30 格），用 / 分隔：* 是雷，. 是未翻开，0 到 8 是已翻开。
minesweeper-position-number = { $cell } 的数字与周围的雷数不符，应为 { $number }。
minesweeper-position-no-mines = 局面里至少要有一颗雷，除非它是还没动过、不小于 5×5 的合作雷区。
minesweeper-field-misfit = 记录的雷区不符：应有 { $mines } 颗雷，都在棋盘内，且不与第一格相邻。

## The story

minesweeper-badge-coop = ⛏ { $cells }
minesweeper-badge-out = { $number } 已出局（{ $percent }%）
minesweeper-earlier = 更早的几步从略：
minesweeper-opened = { $player } 在 { $cell } 翻开了 { $cells } 格。
minesweeper-struck =
    { $mines ->
    [1] 💥 { $player } 在 { $cell } 踩雷了。
    *[other] 💥 { $player } 在 { $cell } 等处踩到 { $mines } 颗雷。
    }
minesweeper-planted =
    { $cells ->
    [1] { $player } 在 { $cell } 插了旗。
    *[other] { $player } 插了 { $cells } 面旗。
    }
minesweeper-lifted =
    { $cells ->
    [1] { $player } 拔掉了 { $cell } 的旗。
    *[other] { $player } 拔掉了 { $cells } 面旗。
    }
minesweeper-bombed = 💣 { $player } 轰炸 { $cell }，得到 { $mines } 颗雷。
minesweeper-found = { $player } 找到 { $mines } 颗雷：{ $cells }。
minesweeper-begin = 随便翻开一格开始吧，第一格一定安全。
minesweeper-remaining = 还有 { $cells } 个安全格，{ $mines } 颗雷未标记。
minesweeper-cleared = { $cells } 个安全格已全部翻开。
minesweeper-got-to = { $cells } 个安全格翻开了 { $open } 个。
minesweeper-share = { $player } { $percent }%
minesweeper-shares = 各人贡献：{ $shares }。
minesweeper-flags-standing = 🔺 { $first } : { $second } 🟦。先得 { $target } 分者胜，还剩 { $mines } 颗雷。
minesweeper-flags-over = 🔺 { $first } : { $second } 🟦，得 { $target } 分即获胜。
minesweeper-no-lives = { $player } 的命用完了。
minesweeper-race-private = 每人在自己的私密棋盘上扫雷，结束后公开。
minesweeper-race-cleared = { $player } 率先扫完了雷区。
minesweeper-race-last = 场上只剩一人。
minesweeper-count = { $player } { $cells }
minesweeper-counts = 翻开的格数：{ $counts }。

## Alt text

minesweeper-alt = 扫雷棋盘，宽 { $width } 格，高 { $height } 格，共 { $mines } 颗雷。
minesweeper-alt-racer = { $player }：完成 { $percent }%，还有 { $lives } 条命。
minesweeper-alt-last = 上一步：{ $cell }。
minesweeper-alt-key = { $area } 逐排如下（# 未翻开，F 旗，X 踩中的雷，* 雷，! 插错的旗）：
minesweeper-alt-key-flags = { $area } 逐排如下（# 未翻开，R 红方的雷，B 蓝方的雷，* 没找到的雷）：

## Controls

minesweeper-key-open = ⛏ 翻格…
minesweeper-key-flag = 🚩 插旗…
minesweeper-key-bomb = 💣 炸弹…
minesweeper-key-zoom = 🔍 放大
minesweeper-key-back = ↩ 返回
minesweeper-menu-area = 选择区域：{ $span }
minesweeper-prompt-start = 点一格即可翻开；其他格子请点“翻格…”。
minesweeper-prompt-area = 要翻的格子在哪个区域？
minesweeper-prompt-area-flag = 点一格插旗或拔旗，或选择其他区域。
minesweeper-prompt-area-bomb = 炸弹的中心放在哪个区域？
minesweeper-prompt-open = 点一格即可翻开。带 ✳ 的数字旗数已够，点它会翻开周围的格子。
minesweeper-prompt-find = 点你认为有雷的格子。
minesweeper-prompt-flag = 点格子插旗，点旗子拔旗。
minesweeper-prompt-bomb = 点一格，炸开以它为中心的 5×5 区域。
minesweeper-describe-chord = 翻开这个 { $number } 周围的格子

## Hints

minesweeper-why-first = 还没有线索时，从离角落几格的地方开始，往往能翻开一大片。
minesweeper-why-zero = { $clue } 周围没有雷，所以 { $cell } 安全。
minesweeper-why-single = { $mines } 必定是雷，{ $clue } 的 { $number } 已经满了，所以 { $cell } 安全。
minesweeper-why-pair = 对比 { $clue } 和 { $partner } 的数字：其中一个还缺的雷都在两者共用的格子里，所以 { $cell } 安全。
minesweeper-why-count = 所有的雷都已确定，所以 { $cell } 安全。
minesweeper-why-every-layout = 剩下的雷无论怎么摆，只要符合所有数字，{ $cell } 都不会是雷。
minesweeper-why-guess = 推不出安全格了。{ $cell } 值得一猜，踩雷的概率约为 { $percent }%。
minesweeper-why-unflag = 先拔掉这面旗。{ $reason }
minesweeper-why-mine = 由数字可知 { $cell } 一定是雷：拿下它，还能接着走。
minesweeper-why-likely = { $cell } 最可能是雷，概率约为 { $percent }%。
minesweeper-why-quiet = { $cell } 是雷的概率约为 { $percent }%，而且没翻中也不会给对方太多线索。
minesweeper-why-wait = 现在怎么试都会送线索。{ $cell } 不是雷，翻它可以让对方先试。
minesweeper-why-bomb = 你正落后，而 { $cell } 周围的 5×5 区域雷最多，预计约 { $mines } 颗。

## Legend and lessons

minesweeper-prompt-area-open = 点一格即可翻开，或选择其他区域。
minesweeper-legend-numbers = 数字表示周围八格里有几颗雷。c4 是 c 排第 4 列。
minesweeper-legend-flags = 🚩 是你认为有雷的格子。数字周围旗数已够时，点带 ✳ 的按钮可翻开它周围的格子。
minesweeper-legend-found = 🔺 和 🟦 是双方各自找到的雷。💣 表示炸弹还没用。
minesweeper-legend-last = 橙色方框是上一步。雷区较宽时只显示正在扫的部分，上方是全图。
minesweeper-lesson-mine = 数字表示周围有几颗雷。b2 的 1 周围只剩一格没翻开：先点 🚩，再给它插旗。
minesweeper-lesson-mine-why = 数字周围没翻开的格数正好等于它时，这些格子全是雷。
minesweeper-lesson-safe = b3 的 1 已经找到了它的雷。翻开它周围的另一格。
minesweeper-lesson-safe-why = 数字的雷都找到之后，它周围其余的格子都是安全的。
minesweeper-lesson-chord = c4 的 2 周围已有两面旗。点这个数字，一次翻开它周围的格子。
minesweeper-lesson-chord-why = 只要旗插得对，这样能省下很多步。
minesweeper-lesson-pattern = 比较 b 排的数字，翻开 c 排中安全的一格。
minesweeper-lesson-pattern-why = 遇到 1-2-1，雷就对着两个 1。翻开所有安全的格子即获胜，默认的雷区从不需要猜。
