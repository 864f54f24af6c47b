## The game and its options

junqi-name = 軍棋
junqi-about = 兩軍對壘，暗中佈陣，鬥智鬥勇奪取軍旗。
junqi-option-mode = 暗棋：只看得到自己的棋子；明棋：雙方公開；翻棋：所有棋子背面朝上
junqi-mode-dark = 暗棋
junqi-mode-open = 明棋
junqi-mode-flip = 翻棋
junqi-option-deductions = 暗棋中，向雙方各自顯示交戰後可以推斷出的資訊
junqi-deductions-need-dark = 推理只用於暗棋。請去掉這個選項，或改選暗棋。

## Pieces

junqi-red = 紅方
junqi-blue = 藍方
junqi-marshal = 司令
junqi-general = 軍長
junqi-major-general = 師長
junqi-brigadier = 旅長
junqi-colonel = 團長
junqi-major = 營長
junqi-captain = 連長
junqi-lieutenant = 排長
junqi-engineer = 工兵
junqi-bomb = 炸彈
junqi-mine = 地雷
junqi-flag = 軍旗
junqi-piece = { $colour }{ $rank }
junqi-piece-hidden = { $colour }棋子
junqi-piece-face-down = 未翻開的棋子
junqi-several = { $rank }×{ $count }
junqi-badge-red = 🔴 紅方
junqi-badge-blue = 🔷 藍方
junqi-badge-none = ❔ 顏色未定
junqi-badge-ready = { $badge }，已準備

## The story

junqi-deploying = 雙方正在暗中佈陣。
junqi-arrange = 別人看不到你的布局。如果逾時，就按現有布局開始。
junqi-waiting = 你已準備好，等對方佈完陣即可開局。
junqi-flipped = { $player } 翻開 { $point }：{ $piece }。
junqi-moved = { $action }：{ $mover }移動。
junqi-won = { $action }：{ $mover }吃掉了{ $defender }。
junqi-lost = { $action }：{ $mover }進攻{ $defender }，陣亡。
junqi-both-fell = { $action }：{ $mover }與{ $defender }同歸於盡。
junqi-flag-shown = { $colour }司令陣亡，亮出 { $point } 的軍旗。
junqi-flip-options = 本局規則：挖光三顆地雷後，任何能走的棋子都可以扛旗；大本營可進可出；允許以小碰大。
junqi-no-colours = 顏色未定：誰連續兩次翻出同色棋子，誰就執該色。
junqi-guards = 護旗地雷：紅方 { $red } 顆，藍方 { $blue } 顆。
junqi-quiet = 已連續 { $count } 步沒有交戰，滿 { $limit } 步判和。
junqi-repeated = 同一局面已出現兩次，第三次判和。
junqi-losses = { $colour }陣亡：{ $pieces }。
junqi-losses-count = { $colour }陣亡 { $count } 子。
junqi-end-flag = { $colour }軍旗被扛。
junqi-end-pieces = { $colour }已沒有能走的棋子。
junqi-end-hemmed-in = { $colour }被困，無棋可走。
junqi-end-spent = 雙方都沒有能走的棋子了。
junqi-end-quiet = 連續 { $limit } 步沒有交戰。
junqi-end-repetition = 同一局面出現了三次。

## The board in words

junqi-alt = 軍棋棋盤，直線 a 至 e，橫線 1 至 12。
junqi-alt-army = { $colour }：{ $groups }。
junqi-alt-group = { $name } { $points }
junqi-alt-hidden = 暗子
junqi-alt-face-down = 未翻開：{ $points }。
junqi-proved = 推理：{ $entries }
junqi-marked = 你的標記：{ $entries }
junqi-legend = ( ) 行營  [ ] 大本營  ＝ 鐵路

## Controls

junqi-key-arrange = 我要佈陣
junqi-key-shuffle = 隨機佈陣
junqi-key-ready = 準備
junqi-key-back = 返回
junqi-key-notebook = ✏️ 標記
junqi-key-clear = 清除
junqi-key-piece = { $point } { $rank }
junqi-menu-swap = 交換棋子…
junqi-menu-partner = 與它交換的是…
junqi-menu-presets = 選用現成陣形（人人可見，建議再調整）…
junqi-menu-piece = 選擇要走的棋子…
junqi-menu-destination = 走到…
junqi-menu-flip = 翻開…
junqi-menu-notebook = 標記對方棋子…
junqi-menu-part = { $title } { $first } 至 { $last }
junqi-prompt-swap = { $point } 的{ $rank }要和哪個棋子交換？
junqi-prompt-piece = 請選擇要走的棋子。
junqi-prompt-destination = { $point } 的{ $rank }走到哪裡？
junqi-prompt-notebook = 要標記哪個棋子？標記只有你看得到，並會跟著棋子走。
junqi-prompt-mark = 你覺得 { $point } 是什麼棋子？
junqi-mark-big = + 大子
junqi-mark-small = – 小子
junqi-mark-beware = ! 小心
junqi-preset-fortress = 鐵桶陣：三角雷護旗
junqi-preset-assault = 猛攻陣：大子打頭陣
junqi-preset-ambush = 伏擊陣：小子誘敵，炸彈在後
junqi-preset-feint = 疑兵陣：地雷護假旗
junqi-does-attack = { $rank }進攻{ $target }
junqi-does-probe = { $rank }進攻
junqi-does-camp = { $rank }進行營
junqi-does-trap = { $rank }進大本營，不能再動
junqi-does-swap = { $one }與{ $other }
junqi-does-shuffle = 隨機換一個陣形
junqi-does-ready = 就用這個陣形

## Refusals

junqi-off-board = 棋盤上沒有 { $point }，座標從 a1 到 e12。
junqi-still-deploying = 現在還在佈陣。可用 { $example }（交換）、shuffle（隨機）或 layout 陣形，最後輸入 ready（準備）。
junqi-deployment-over = 佈陣已經結束。請走棋，例如 { $example }。
junqi-no-deployment = 翻棋不用佈陣。請翻棋（如 flip a6）或走棋（如 a6-a7）。
junqi-swap-stray = { $point } 沒有你的棋子。你的棋子在 { $first } 至 { $last }，行營除外。
junqi-swap-alike = 這樣交換沒有變化。請選兩個不同的棋子。
junqi-not-face-down = { $point } 沒有未翻開的棋子。可以試試 flip { $example }。
junqi-nothing-to-flip = 走棋要寫起點和終點，例如 { $example }。
junqi-can-move = { $cause }可以走的棋子：{ $points }。
junqi-can-flip = { $cause }可以試試 flip { $example }。
junqi-can-go = { $cause }{ $from } 可以走到：{ $points }。
junqi-not-yours = { $point } 沒有你可以走的棋子。
junqi-immobile = 地雷和軍旗不能移動。
junqi-trapped = 大本營裡的棋子不能移動。
junqi-blocked = { $point } 的棋子無路可走。
junqi-own-piece = { $point } 上是你自己的棋子。
junqi-partners-piece = { $point } 上是你對家的棋子。
junqi-corner = 只有工兵能在鐵路上轉彎。
junqi-too-far = 一步走不到 { $point }。
junqi-no-jumping = 去 { $point } 的路被擋住了，棋子不能越子。
junqi-face-down-target = 不能進攻未翻開的棋子。
junqi-sheltered = 不能進攻行營裡的棋子。
junqi-flag-guarded = 挖光對方三顆地雷之後才能扛旗。

## Layouts and positions

junqi-layout-flag = 軍旗必須放在大本營裡。
junqi-layout-mine = 地雷只能放在最後兩排。
junqi-layout-bomb = 炸彈不能放在第一排。
junqi-layout-camps = 五個行營必須空著，其餘位置都要放子。請從第一排寫起，例如 { $example }。
junqi-layout-counts = 棋子數目不對：{ $faults }。
junqi-miscount = { $rank }（{ $code }）應有 { $wanted } 個卻有 { $found } 個
junqi-layout-unreadable = { $cause }請從第一排起寫六排，行營用點表示，例如 { $example }。也可以寫棋子的中文名。
junqi-layout-stray = 「{ $text }」不是棋子。
junqi-layout-length = 陣形應有 30 個位置，這裡有 { $found } 個。
junqi-file-replay = 這是 QQ 覆盤檔（.jgs）。請傳送布局檔（.jql）或陣形文字。
junqi-file-damaged = 這個 .jql 檔已損壞：它應為 50 位元組，並列出每個棋子。請重新儲存，或傳送陣形文字。
junqi-file-unknown = 這既不是 QQ 的 .jql 檔，也不是能讀懂的簡短文字。請把陣形文字儲存為 UTF-8。
junqi-position-unreadable = 局面應從 12 寫到 1，每排五個字元，用 / 分隔（紅方 MGDBCJKLEXNF，藍方小寫，空位用點），最後是空格加 r 或 b。
junqi-position-excess = { $colour }的{ $rank }太多了，最多 { $most } 個。
junqi-position-flagless = 局面裡沒有軍旗。請給雙方各放一面：F 和 f。
junqi-position-flip = 翻棋沒有局面文字，請改為給出種子和著法。

## The rules

junqi-rules-aim = 扛走對方軍旗即獲勝。雙方各 25 個棋子，輪流走一步。
junqi-rules-deploy = 開局前雙方暗中佈陣：軍旗放在大本營，地雷放在最後兩排，炸彈不能放第一排，行營空著。紅方先走。
junqi-rules-deal = 50 個棋子洗勻後背面朝上擺放。每回合翻開一個棋子，或走一步自己的棋。誰先連續兩次翻出同色棋子，誰就執該色；在此之前只能翻棋。
junqi-rules-moving = 公路（細線）上每次走一步；鐵路（黑白線）上可直行任意遠，只有工兵能轉彎，都不能越子。地雷和軍旗不能移動。行營（圓圈）裡的棋子不會被進攻。
junqi-rules-headquarters = 進入大本營（帶星方框）的棋子不能再動，但可以被進攻。
junqi-rules-ranks = 從大到小：司令、軍長、師長、旅長、團長、營長、連長、排長、工兵。
junqi-rules-fighting = 走到對方棋子上即為進攻：大吃小，同級同歸於盡。炸彈與任何棋子同歸於盡。工兵能挖地雷；其他軍官碰雷陣亡，地雷留在原處。
junqi-rules-dark = 你只能看到自己的棋子，交戰只公佈勝負。司令陣亡時，該方亮出軍旗。可用「標記」記下你的猜測。終局時公開所有棋子。
junqi-rules-open = 雙方都準備好後，所有棋子同時公開。
junqi-rules-flip = 未翻開的棋子會擋路，也不能被進攻。大本營與普通兵站相同。同色的三顆地雷全部被清除後，任何能走的棋子都可以扛旗。
junqi-rules-deductions = 已開啟推理：對方棋子上會顯示你能推斷出的資訊。「≥師」表示師長或更大，「≥師/雷」表示也可能是地雷，劃掉的「雷」表示這個後排棋子不是地雷。
junqi-rules-ending = 沒有能走的棋子，或輪到自己卻無棋可走，也算輸。雙方同時無子可走、連續 70 步沒有交戰（或翻棋）、同一局面出現三次，均為和棋。

## Hints

junqi-why-ready = 這個陣形可以開局。記得用地雷護旗，讓炸彈跟在大子後面。
junqi-why-waiting = 眼下沒有值得打的仗，先調整陣形，等待機會。
junqi-why-any-flip = 顏色未定之前，翻哪個都一樣。
junqi-why-flip = 眼下走棋不如翻棋；從周圍的棋子來看，翻這裡最有利。
junqi-why-draw = 這一步直接成和，已是眼下最好的結果。
junqi-why-flag = 那就是軍旗，扛旗獲勝。
junqi-why-headquarters = 軍旗約有 { $percent }% 的可能在這個大本營；即使不在，也能確定它的位置。
junqi-why-mine = 只有工兵能挖雷而不陣亡，挖掉地雷才好扛旗。
junqi-why-likely-mine = 這個棋子從未動過，約有 { $percent }% 的可能是地雷，正好讓工兵去挖。
junqi-why-bomb = 炸彈能與任何棋子同歸於盡，這個目標值得一炸。
junqi-why-capture = 你的{ $rank }穩吃這個棋子。
junqi-why-trade = 這一步多半同歸於盡，兌子對你有利。
junqi-why-odds = 從已有的交戰來看，你的{ $rank }約有 { $percent }% 的把握吃掉它。
junqi-why-sacrifice = 這一步是棄子，因為別的走法損失更大。
junqi-why-probe = 試探一下：即使陣亡，也能摸清對方的大小。
junqi-why-escape = 你的{ $rank }很可能被大子盯上了，先避一避。
junqi-why-guard = 這一步在軍旗旁邊加一道防守。
junqi-why-camp = 佔住行營：在裡面不會被進攻，還能向八個方向出擊。
junqi-why-threat = 走到那裡後，你的{ $rank }可以威脅 { $point }。
junqi-why-advance = 讓你的{ $rank }靠近對它有利的目標。

## Legend, fights and lessons

junqi-layout-many = 這裡面有 { $count } 個陣形。請一次發一個：把它的六排單獨複製到檔案或訊息裡。
junqi-numbered = #{ $number } { $fight }
junqi-legend-ranks = 大吃小，同級同歸於盡：**司令 ＞ 軍長 ＞ 師長 ＞ 旅長 ＞ 團長 ＞ 營長 ＞ 連長 ＞ 排長 ＞ 工兵**。
junqi-legend-bomb = 💣 **炸彈**與任何棋子同歸於盡。
junqi-legend-mine = ✴️ **地雷**不能移動；除了工兵和炸彈，誰碰誰陣亡。
junqi-legend-flag = 🚩 **軍旗**不能移動，任何棋子扛走它即獲勝。
junqi-legend-flag-guarded = 🚩 **軍旗**不能移動。三顆地雷都被清除後，任何棋子扛走它即獲勝。
junqi-legend-board = 細線是公路，每次一步；黑白線是鐵路，遠近不限，只有工兵能轉彎。圓圈是行營，裡面的棋子不會被進攻。
junqi-lesson-rank = 你是紅方。c6 的師長沿鐵路能攻到兩個藍子。進攻它吃得掉的那個。
junqi-lesson-rank-why = 交戰時大吃小，同級同歸於盡。師長比團長大，比司令小。
junqi-lesson-camp = 藍方司令就要沿鐵路來吃你的軍長了。躲進行營（圓圈）裡。
junqi-lesson-camp-why = 行營裡的棋子不會被進攻，還能向八個方向出擊。
junqi-lesson-bomb = 沒有棋子比 a9 的藍方司令大。想個別的辦法除掉它。
junqi-lesson-bomb-why = 炸彈與任何棋子同歸於盡，所以要留給最大的子。
junqi-lesson-mine = d11 的地雷護著藍方軍旗，連司令碰上也會陣亡。用合適的棋子挖掉它。
junqi-lesson-mine-why = 工兵雖然最小，卻只有它能挖雷，也只有它能在鐵路上轉彎。
junqi-lesson-flag = 實戰中看不到對方棋子的大小。不過藍方司令已經陣亡，軍旗亮了出來。去扛旗吧。
junqi-lesson-flag-why = 扛走軍旗即獲勝。在此之前，每次交戰都能讓你多瞭解一點對方的暗子。
