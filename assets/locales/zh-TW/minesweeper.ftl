## Minesweeper

minesweeper-name = 踩地雷
minesweeper-about = 合作排雷、同圖競速，或兩人搶雷。

## Options

minesweeper-option-mode = 合作排雷、兩人搶雷，或同圖競速
minesweeper-option-level = 雷區大小和地雷數量
minesweeper-option-width = 自訂寬度（5 至 30 格）
minesweeper-option-height = 自訂高度（5 至 24 格）
minesweeper-option-mines = 自訂雷數（最多佔格數的 21%）
minesweeper-option-players = 人數：合作 1 至 4 人，搶雷 2 人，競速 2 至 4 人
minesweeper-option-field = 是否保證不用猜就能掃完
minesweeper-mode-coop = 合作
minesweeper-mode-flags = 搶雷
minesweeper-mode-race = 競速
minesweeper-level-beginner = 初級
minesweeper-level-intermediate = 中級
minesweeper-level-expert = 高級
minesweeper-field-no-guess = 無猜
minesweeper-field-random = 隨機
minesweeper-flags-fixed = 搶雷固定使用 16×16、51 顆雷的隨機雷區，請去掉「{ $option }」。
minesweeper-flags-for-two = 搶雷只能兩人玩。人多請選競速或合作。
minesweeper-race-alone = 競速需要 2 至 4 人。一個人玩請選合作。
minesweeper-too-dense = { $width }×{ $height } 的雷區最多放 { $most } 顆雷（格數的 21%）。

## Rules

minesweeper-rules-field = 雷區為 { $width }×{ $height }，藏有 { $mines } 顆雷。翻開的格子顯示周圍八格的雷數；周圍沒有雷時會自動連片翻開。格子用字母加數字表示：c4 是從上數第三排、從左數第四格。
minesweeper-rules-coop = 大家共用一片雷區，誰都可以隨時行動。翻開所有安全格即獲勝；任何人踩雷，全隊失敗。第一格及其周圍一定沒有雷。
minesweeper-rules-race = 每人在自己的私密棋盤上掃同一片雷區，開局相同。每人 { $lives } 條命，踩一顆雷扣一條，踩過的雷會留下標記。最先翻開所有安全格的人，或最後留在場上的人獲勝；其餘按翻開的格數排名。只有翻開格子才會重新計時。
minesweeper-rules-flags = 這個模式要搶著找雷。兩人輪流翻格：翻到雷得一分並繼續，翻到安全格則換對方。先得 { $target } 分者勝。
minesweeper-rules-bomb = 每人有一枚炸彈，落後時才能用：「bomb c4」會炸開以 c4 為中心的 5×5 區域，其中的雷都歸你，隨後換對方。
minesweeper-rules-no-guess = 這是無猜雷區：全程都能靠數字推理出來。
minesweeper-rules-random = 地雷隨機分佈，有時可能需要猜。
minesweeper-rules-moves = 「c4」翻開一格，「c4 c5 d6」一次翻開多格。「flag c4」（插旗 c4）標記地雷，「unflag c4」（拔旗 c4）之前這一格不會被翻開；光插旗不能獲勝。數字周圍的旗數與它相等時，再點這個數字會翻開周圍其餘的格子。

## Refusals

minesweeper-outside = { $cell } 不在雷區內。範圍是 a1 到 { $last }，字母表示第幾排。
minesweeper-flagged = { $cell } 插著旗，所以這一步沒有翻開任何格子。要翻開它，請先「unflag { $cell }」。
minesweeper-no-bombs = 只有搶雷模式才有炸彈。請翻格（如 c4）或插旗（如「flag c4」）。
minesweeper-no-flags = 這個模式不用插旗，直接翻開就能搶雷：請下 { $cell }。
minesweeper-already-open = { $cell } 已經翻開了，請選一個沒翻開的格子。
minesweeper-one-cell = 這個模式每步只能選一格，例如 { $cell }。
minesweeper-bomb-spent = 你的炸彈已經用掉了，請翻一格。
minesweeper-bomb-not-behind = 落後時才能用炸彈，請翻一格。
minesweeper-bomb-wasted = { $cell } 周圍兩格內都已翻開，請炸還有未翻格子的地方。
minesweeper-position-unreadable = 局面最多 24 排，每排等長（最多 30 格），用 / 分隔：* 是雷，. 是未翻開，0 到 8 是已翻開。
minesweeper-position-number = { $cell } 的數字與周圍的雷數不符，應為 { $number }。
minesweeper-position-no-mines = 局面裡至少要有一顆雷，除非它是還沒動過、不小於 5×5 的合作雷區。
minesweeper-field-misfit = 記錄的雷區不符：應有 { $mines } 顆雷，都在棋盤內，且不與第一格相鄰。

## The story

minesweeper-badge-coop = ⛏ { $cells }
minesweeper-badge-out = { $number } 已出局（{ $percent }%）
minesweeper-earlier = 更早的幾步從略：
minesweeper-opened = { $player } 在 { $cell } 翻開了 { $cells } 格。
minesweeper-struck =
    { $mines ->
    [1] 💥 { $player } 在 { $cell } 踩雷了。
    *[other] 💥 { $player } 在 { $cell } 等處踩到 { $mines } 顆雷。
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
minesweeper-bombed = 💣 { $player } 轟炸 { $cell }，得到 { $mines } 顆雷。
minesweeper-found = { $player } 找到 { $mines } 顆雷：{ $cells }。
minesweeper-begin = 隨便翻開一格開始吧，第一格一定安全。
minesweeper-remaining = 還有 { $cells } 個安全格，{ $mines } 顆雷未標記。
minesweeper-cleared = { $cells } 個安全格已全部翻開。
minesweeper-got-to = { $cells } 個安全格翻開了 { $open } 個。
minesweeper-share = { $player } { $percent }%
minesweeper-shares = 各人貢獻：{ $shares }。
minesweeper-flags-standing = 🔺 { $first } : { $second } 🟦。先得 { $target } 分者勝，還剩 { $mines } 顆雷。
minesweeper-flags-over = 🔺 { $first } : { $second } 🟦，得 { $target } 分即獲勝。
minesweeper-no-lives = { $player } 的命用完了。
minesweeper-race-private = 每人在自己的私密棋盤上掃雷，結束後公開。
minesweeper-race-cleared = { $player } 率先掃完了雷區。
minesweeper-race-last = 場上只剩一人。
minesweeper-count = { $player } { $cells }
minesweeper-counts = 翻開的格數：{ $counts }。

## Alt text

minesweeper-alt = 踩地雷棋盤，寬 { $width } 格，高 { $height } 格，共 { $mines } 顆雷。
minesweeper-alt-racer = { $player }：完成 { $percent }%，還有 { $lives } 條命。
minesweeper-alt-last = 上一步：{ $cell }。
minesweeper-alt-key = { $area } 逐排如下（# 未翻開，F 旗，X 踩中的雷，* 雷，! 插錯的旗）：
minesweeper-alt-key-flags = { $area } 逐排如下（# 未翻開，R 紅方的雷，B 藍方的雷，* 沒找到的雷）：

## Controls

minesweeper-key-open = ⛏ 翻格…
minesweeper-key-flag = 🚩 插旗…
minesweeper-key-bomb = 💣 炸彈…
minesweeper-key-zoom = 🔍 放大
minesweeper-key-back = ↩ 返回
minesweeper-menu-area = 選擇區域：{ $span }
minesweeper-prompt-start = 點一格即可翻開；其他格子請點「翻格…」。
minesweeper-prompt-area = 要翻的格子在哪個區域？
minesweeper-prompt-area-flag = 點一格插旗或拔旗，或選擇其他區域。
minesweeper-prompt-area-bomb = 炸彈的中心放在哪個區域？
minesweeper-prompt-open = 點一格即可翻開。帶 ✳ 的數字旗數已夠，點它會翻開周圍的格子。
minesweeper-prompt-find = 點你認為有雷的格子。
minesweeper-prompt-flag = 點格子插旗，點旗子拔旗。
minesweeper-prompt-bomb = 點一格，炸開以它為中心的 5×5 區域。
minesweeper-describe-chord = 翻開這個 { $number } 周圍的格子

## Hints

minesweeper-why-first = 還沒有線索時，從離角落幾格的地方開始，往往能翻開一大片。
minesweeper-why-zero = { $clue } 周圍沒有雷，所以 { $cell } 安全。
minesweeper-why-single = { $mines } 必定是雷，{ $clue } 的 { $number } 已經滿了，所以 { $cell } 安全。
minesweeper-why-pair = 對比 { $clue } 和 { $partner } 的數字：其中一個還缺的雷都在兩者共用的格子裡，所以 { $cell } 安全。
minesweeper-why-count = 所有的雷都已確定，所以 { $cell } 安全。
minesweeper-why-every-layout = 剩下的雷無論怎麼擺，只要符合所有數字，{ $cell } 都不會是雷。
minesweeper-why-guess = 推不出安全格了。{ $cell } 值得一猜，踩雷的機率約為 { $percent }%。
minesweeper-why-unflag = 先拔掉這面旗。{ $reason }
minesweeper-why-mine = 由數字可知 { $cell } 一定是雷：拿下它，還能接著走。
minesweeper-why-likely = { $cell } 最可能是雷，機率約為 { $percent }%。
minesweeper-why-quiet = { $cell } 是雷的機率約為 { $percent }%，而且沒翻中也不會給對方太多線索。
minesweeper-why-wait = 現在怎麼試都會送線索。{ $cell } 不是雷，翻它可以讓對方先試。
minesweeper-why-bomb = 你正落後，而 { $cell } 周圍的 5×5 區域雷最多，預計約 { $mines } 顆。

## Legend and lessons

minesweeper-prompt-area-open = 點一格即可翻開，或選擇其他區域。
minesweeper-legend-numbers = 數字表示周圍八格裡有幾顆雷。c4 是 c 排第 4 格。
minesweeper-legend-flags = 🚩 是你認為有雷的格子。數字周圍旗數已夠時，點帶 ✳ 的按鈕可翻開它周圍的格子。
minesweeper-legend-found = 🔺 和 🟦 是雙方各自找到的雷。💣 表示炸彈還沒用。
minesweeper-legend-last = 橙色方框是上一步。雷區較寬時只顯示正在掃的部分，上方是全圖。
minesweeper-lesson-mine = 數字表示周圍有幾顆雷。b2 的 1 周圍只剩一格沒翻開：先點 🚩，再給它插旗。
minesweeper-lesson-mine-why = 數字周圍沒翻開的格數正好等於它時，這些格子全是雷。
minesweeper-lesson-safe = b3 的 1 已經找到了它的雷。翻開它周圍的另一格。
minesweeper-lesson-safe-why = 數字的雷都找到之後，它周圍其餘的格子都是安全的。
minesweeper-lesson-chord = c4 的 2 周圍已有兩面旗。點這個數字，一次翻開它周圍的格子。
minesweeper-lesson-chord-why = 只要旗插得對，這樣能省下很多步。
minesweeper-lesson-pattern = 比較 b 排的數字，翻開 c 排中安全的一格。
minesweeper-lesson-pattern-why = 遇到 1-2-1，雷就對著兩個 1。翻開所有安全的格子即獲勝，預設的雷區從不需要猜。
