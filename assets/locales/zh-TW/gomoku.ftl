## Gomoku

gomoku-name = 五子棋
gomoku-about = 黑白輪流落子，先連成五子者勝。
gomoku-option-rule = 怎樣算贏，以及黑棋有沒有禁手
gomoku-option-size = 棋盤路數：9 到 20，預設 15
gomoku-option-opening = Swap2 開局可以抵消黑棋的先手優勢
gomoku-rule-freestyle = 無禁手：五子或以上
gomoku-rule-standard = 標準：恰好五子
gomoku-rule-renju = 連珠：黑棋有禁手
gomoku-opening-free = 自由開局
gomoku-opening-swap2 = Swap2 交換開局
gomoku-black = 黑棋
gomoku-white = 白棋
gomoku-badge-black = ⚫ 黑棋
gomoku-badge-white = ⚪ 白棋
gomoku-badge-open = 尚未選色

## Refusals

gomoku-renju-size = 連珠只用 15 路棋盤。請不要指定路數，或改用其他規則。
gomoku-taken = { $point } 已經有棋子了。請選一個空點，例如 { $example }。
gomoku-off-board = { $point } 不在棋盤上。字母是 a 到 { $letter }，數字是 1 到 { $size }。
gomoku-forbidden = { $point } 是{ $foul }禁手，黑棋不能下。請選一個沒有打叉的點。
gomoku-overline = 長連
gomoku-double-four = 四四
gomoku-double-three = 三三
gomoku-choose-first = 請先回應開局，可選：{ $choices }。
gomoku-no-choice = 現在不用選色。請落子，例如 { $example }。

## The story and the picture in words

gomoku-played = { $player } 落子 { $stone } { $point }。
gomoku-took = { $player } 選擇執{ $colour }。
gomoku-added = { $player } 選擇再擺兩子。
gomoku-row = { $colour }連成一線：{ $points }。
gomoku-full = 棋盤已下滿。
gomoku-no-point = 剩下的空點都是黑棋的禁手。
gomoku-forbidden-points = 黑棋禁手點：{ $points }。
gomoku-alt-empty = 空的 { $size } 路五子棋棋盤。
gomoku-alt = { $size } 路五子棋棋盤，最後一手在 { $point }。
gomoku-alt-stones = { $colour }：{ $points }。
gomoku-alt-latest = { $colour }：{ $points }，另有較早的 { $untold } 子。

## Controls

gomoku-take-black = ⚫ 執黑
gomoku-take-white = ⚪ 執白
gomoku-add = 再擺兩子
gomoku-pad-choose = 請選擇執黑還是執白。下一手輪到白棋。
gomoku-pad-offer = Swap2：請擺 { $stone }（第 { $number } 子，共 { $stones } 子）。之後由對手選色，所以儘量擺成均勢。
gomoku-pad-elsewhere = 下在別處：先選字母
gomoku-pad-column = { $letter } 線：請選擇落點。
gomoku-pad-point = 選擇落點
gomoku-pad-back = 返回

## Hints

gomoku-why-centre = 天元向各個方向發展的空間最大。
gomoku-why-five = 連成五子，直接獲勝。
gomoku-why-block-four = 對手下在這裡就連成五子了，必須擋住。
gomoku-why-open-four = 這樣有兩個點可以成五，對手只能擋住一個。
gomoku-why-four-three = 形成四三：對手擋衝四，活三就能變成活四。
gomoku-why-double-three = 形成雙活三，對手一手擋不住兩邊。
gomoku-why-forced-win = 從這裡開始連續進攻，應該可以取勝。請繼續活三、衝四。
gomoku-why-block-three = 對手再下一手就是擋不住的四，現在就要防守。
gomoku-why-four = 衝四，對手必須擋，先手仍在你這邊。
gomoku-why-block-fork = 對手下在這裡會同時形成兩個威脅，先佔住它。
gomoku-why-three = 形成活三，對手必須應對。
gomoku-why-hinder = 趁對手的棋還沒形成威脅，先把它切斷。
gomoku-why-build = 與己方棋子相互呼應，為之後的活三、衝四做準備。
gomoku-why-close = 貼近戰場，限制對手的發展空間。
gomoku-why-balance = 接下來由對手選色，所以要擺出雙方均勢的局面。
gomoku-why-add = 黑白雙方勢均力敵，不如再加兩子，把選色的難題留給對手。
gomoku-why-white = 下一手輪到白棋，在這個局面裡比黑棋多一子更有價值。
gomoku-why-black = 雖然輪到白棋，但黑棋的子力配合更好。

## Rules

gomoku-rules-play = 黑先白後，雙方輪流在 { $size } 路棋盤的空點上落子，落子後不再移動。橫、豎、斜都可以連線。棋盤下滿仍無人獲勝則為和棋。
gomoku-rules-freestyle = 無禁手：先連成五子或更多者獲勝。
gomoku-rules-standard = 標準：先恰好連成五子者獲勝。六子及以上可以下，但不算贏。
gomoku-rules-renju = 連珠：黑棋恰好連成五子獲勝，白棋連成五子或更多都算贏。
gomoku-rules-fouls = 黑棋不能下長連、四四或三三，除非這一手同時連成五子。能合法地變成活四的三才算活三。禁手點會打叉標出且無法落子，不會因為誤下而判負。黑棋無處可下則為和棋。
gomoku-rules-swap2 = Swap2：先手方依次擺下黑、白、黑三子。後手方可以執黑（`black`）、執白（`white`），或者再擺一白一黑兩子（`add`），交給先手方選色。之後輪到白棋。
gomoku-rules-moving = 點選最後一手附近的點即可落子，其他位置先選字母再選落點。也可以輸入，例如 `/move h8`：先寫字母，再寫數字（從下往上數）。

## Legend and lessons

gomoku-legend-points = 座標是豎線的字母加橫線的數字（從下往上數），如 h8。
gomoku-legend-last = 🔴 紅點是上一手，按鈕是離它最近的空位。
gomoku-legend-cross = ✕ 紅叉是黑棋的禁手點。
gomoku-lesson-five = 你執 ⚫，已有四子相連。把它連成五子。
gomoku-lesson-five-why = 橫、豎、斜任一方向連成五子即獲勝。
gomoku-lesson-block-four = 白棋已有四子相連，快擋住第五子。
gomoku-lesson-block-four-why = 衝四必須馬上擋，除非你能先連成五子。
gomoku-lesson-block-three = 白棋三子相連，兩頭都空著。擋住它。
gomoku-lesson-block-three-why = 活三不擋就會變成活四，而你只能擋住一頭。
gomoku-lesson-open-four = 白棋沒有理會你的活三。做一個擋不住的四。
gomoku-lesson-open-four-why = 白棋擋一頭，你就在另一頭連成五子。
gomoku-lesson-fork = 找出能同時做成兩個活三的一手。
gomoku-lesson-fork-why = 一子擋不住兩處威脅，多數棋局都是這樣贏下的。
