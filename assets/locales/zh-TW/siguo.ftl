## The game and its options. What it has in common with Junqi is worded in junqi.ftl.

siguo-name = 四國軍棋
siguo-about = 二對二的軍棋：對家結盟，扛下兩面敵旗即獲勝。
siguo-option-mode = 四暗：只看得到自己的棋子；雙明：也看得到對家的；全明：四家公開
siguo-mode-dark = 四暗
siguo-mode-partner = 雙明
siguo-mode-open = 全明

## The story

siguo-orange = 橙方
siguo-green = 綠方
siguo-piece-hidden = { $colour }棋子
siguo-badge = { $shape } { $colour }
siguo-badge-out = { $badge }，已出局
siguo-deploying = 四家正在暗中佈陣。
siguo-arrange-together = 只有對家看得到你的布局。如果逾時，就按現有佈局開始。
siguo-waiting = 你已準備好，等四家都佈完陣即可開局。
siguo-skipped = { $colour }逾時，跳過一步（第 { $used } 次，滿 { $limit } 次出局）。
siguo-out-flag = { $colour }軍旗被扛，出局。
siguo-out-no-move = { $colour }無棋可走，出局。
siguo-out-resigned = { $colour }認輸，出局。
siguo-out-time = { $colour }逾時五次，出局。
siguo-end-beaten = { $one }和{ $other }都已出局。

## The board in words

siguo-alt = 四國軍棋棋盤，直線 A 至 Q，橫線 1 至 17。
siguo-legend =
    r 紅 + o 橙，b 藍 + g 綠
    9司 8軍 7師 6旅 5團 4營 3連 2排 1兵
    X 炸彈  N 地雷  F 軍旗
    () 行營  [] 大本營  = 鐵路
siguo-legend-flag = 🚩 **軍旗**不能移動。任何棋子扛走它，那一家就全軍出局。
siguo-legend-armies = 方形的 🟥🟧 對陣圓形的 🔵🟢。金色箭頭是你上一步以來的走法，四角的數字是各家剩餘的棋子數。

## Refusals

siguo-off-board = 棋盤上沒有 { $point }。棋盤呈十字形：縱向是 G 至 K，橫向是 7 至 11，中間是九宮。
siguo-position-unreadable = 局面應依次列出 1 至 4 號座位的棋子，用 / 分隔，已出局的寫 -，最後是空格加輪到的座位。例如：Fh1,Mg6/El7,Fq8/-/Xf9,Fa10 1
siguo-position-twice = { $point } 上有兩個棋子。
siguo-position-beaten = 每一隊至少要有一家在場：1 或 3 號，以及 2 或 4 號。
siguo-position-excess = { $seat } 號座位的{ $rank }太多了，最多 { $most } 個。
siguo-position-flagless = { $seat } 號座位的軍旗必須在自己的大本營裡：{ $posts }。

## The rules

siguo-rules-aim = 紅方、橙方一隊，藍方、綠方一隊，隊友互為對家。讓兩家敵人都出局即獲勝。每家 25 個棋子，從紅方起逆時針輪流走。
siguo-rules-deploy = 開局前四家暗中佈陣：軍旗放在大本營，地雷放在最後兩排，炸彈不能放第一排，行營空著。
siguo-rules-curves = 相鄰兩家的前角之間有弧形鐵路，任何能走的棋子都可以沿邊線鐵路一步繞過去。對家的棋子和自己的一樣會擋路。
siguo-rules-dark = 你只能看到自己的棋子，連對家的也看不到，交戰只公佈勝負。司令陣亡時，那一家亮出軍旗。可用「標記」記下你的猜測。終局時公開所有棋子。
siguo-rules-partner = 你能看到自己和對家的棋子，交戰只公佈勝負。司令陣亡時，那一家亮出軍旗。可用「標記」記下你的猜測。終局時公開所有棋子。
siguo-rules-open = 四家都準備好後，所有棋子同時公開。
siguo-rules-out = 軍旗被扛、無棋可走或認輸，即告出局：棋子全部撤下，對家繼續作戰，勝負仍由兩人共享。
siguo-rules-ending = 逾時會跳過這一步，第五次逾時則出局。連續 70 步沒有交戰，或在場各家都同意，即為和棋。

## Hints

siguo-why-flag = 那就是軍旗，扛下它，這一家就全軍出局。
siguo-why-own-flag = 敵人正逼近你的軍旗，這一步最能擋住它。
siguo-why-partners-flag = 敵人正逼近對家的軍旗，這一步能幫忙解圍。
siguo-why-make-way = 這一步給對家讓路。

## Lessons

siguo-lesson-sides = 你是紅方，另一家方形棋子是你的對家。I7 的師長夠得著三個棋子，請進攻它吃得掉的那個敵子。
siguo-lesson-sides-why = 方形對陣圓形。交戰時大吃小，對家的棋子只會擋路，不能進攻。
siguo-lesson-curve = 你右邊的鐵路經弧線通往藍方。請讓軍長繞過去進攻。
siguo-lesson-curve-why = 任何棋子都能一步繞過弧線，所以左右兩家比看上去更近。
siguo-lesson-rescue = 綠方司令離對家的軍旗只差兩步，對家擋不住它，但你可以。
siguo-lesson-rescue-why = 炸彈能與任何棋子同歸於盡。對家的軍旗也要照看，否則你就得以一敵二。
siguo-lesson-flag = 實戰中你只看得到自己的棋子。不過藍方司令已經陣亡，軍旗亮了出來，去扛下它。
siguo-lesson-flag-why = 藍方全軍撤下了棋盤。再讓綠方出局，你們就贏了，即使那時只剩你們中的一家。
