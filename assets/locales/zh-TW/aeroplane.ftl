## The game and its options

aeroplane-name = 飛行棋
aeroplane-about = 擲骰子、跳格子、飛捷徑，把對手撞回停機坪。2 至 4 人。
aeroplane-option-players = 玩家人數，2 至 4 人（預設 2 人）
aeroplane-option-rules = 採用哪套規則（預設經典）
aeroplane-option-planes = 每人幾架飛機，2 至 4 架（預設 4 架）；越少結束得越快
aeroplane-rules-classic = 經典（6 起飛）
aeroplane-rules-online = 網路（5、6 起飛，疊子擋路）
aeroplane-rules-quick = 快速（2、4、6 起飛）
aeroplane-routine-on = 自動擲骰
aeroplane-routine-off = 取消自動擲骰

## Names

aeroplane-red = 紅方
aeroplane-blue = 藍方
aeroplane-yellow = 黃方
aeroplane-green = 綠方
aeroplane-plane = { $colour } { $plane } 號機
aeroplane-who = { $sign } { $player }
aeroplane-in-hangar = 在停機坪
aeroplane-on-pad = 在起飛點
aeroplane-on-ring = 在第 { $square } 格
aeroplane-in-column = 離終點 { $left } 格
aeroplane-at-finish = 已到終點
aeroplane-rolls-six = 6 點
aeroplane-rolls-five-six = 5 點或 6 點
aeroplane-rolls-even = 2、4 或 6 點
aeroplane-badge = { $sign } { $colour } · 🏁 { $finished }/{ $planes }
aeroplane-badge-left = { $sign } { $colour }
aeroplane-badge-absent = 未參賽

## Controls

aeroplane-key-roll = 🎲 擲骰子
aeroplane-key-plane = ✈️ { $plane }
aeroplane-key-hangar = 🛫 { $plane }
aeroplane-key-finished = 🏁 { $plane }
aeroplane-prompt-choose = 請選一架飛機，圓圈標出了各自的落點。
aeroplane-prompt-take-off = 擲出 { $rolls }才能起飛。
aeroplane-describe-roll = 擲骰子

## Refusals

aeroplane-roll-first = 請先擲骰子：點「擲骰子」，或輸入 roll。
aeroplane-already-rolled = 你已經擲出 { $die } 點，請選一架飛機：{ $planes }。
aeroplane-no-such-plane = 你沒有 { $plane } 號機。可以走的飛機：{ $planes }。
aeroplane-already-in = { $plane } 號機已經到達終點。可以走的飛機：{ $planes }。
aeroplane-grounded = { $plane } 號機要擲出 { $rolls }才能起飛。可以走的飛機：{ $planes }。
aeroplane-position-unreadable = 局面請寫成「{ $example }」的形式：依次是紅、藍、黃、綠各方至多四架飛機（h 或 0 至 56，未參賽寫 -），輪到的一方（r、b、y 或 g），以及待走的點數（1 至 6，或 -）。
aeroplane-position-alone = 局面裡至少要有兩種顏色的飛機。
aeroplane-position-mover = { $colour }沒有可走的飛機，請改為輪到還有飛機的一方。
aeroplane-position-shared = { $first }和{ $second }停在了同一格，請挪開其中一方。

## The story

aeroplane-moved = { $who } 擲出 { $die } 點：{ $plane } 號機{ $deeds }。
aeroplane-then = { $first }，{ $next }
aeroplane-took-off = 起飛
aeroplane-walked = 前進 { $squares } 格
aeroplane-turned-in = 進入終點跑道
aeroplane-finished = 到達終點 🏁
aeroplane-bounced = 衝過了頭，退到離終點 { $left } 格處
aeroplane-blocked = 被疊子擋了回來
aeroplane-jumped = 同色跳格
aeroplane-flew = 飛越捷徑
aeroplane-flight-closed = 捷徑被疊子封住
aeroplane-captured = 把{ $planes }撞回停機坪 💥
aeroplane-crashed = 撞上疊子，與{ $planes }一同返回停機坪 💥
aeroplane-placed = { $moved }全部到達，獲得第 { $place } 名！
aeroplane-stuck = { $who } 擲出 { $die } 點，無法起飛。
aeroplane-third-six = { $who } 連擲三個 6，{ $planes }被罰回停機坪 💥
aeroplane-third-six-spared = { $who } 連擲三個 6，本回合結束。
aeroplane-left = { $who } 退出了對局，飛機已撤下。
aeroplane-earlier = 此前：{ $event }
aeroplane-rolled = { $who } 擲出 { $die } 點。
aeroplane-rolls-again = 擲出 6 點，可以再擲一次。
aeroplane-two-sixes = 可以再擲一次，但若還是 6 點，剛走的飛機會被罰回停機坪。
aeroplane-over = 場上只剩一位玩家，名次全部確定。

## The picture in words

aeroplane-alt-board = 飛行棋棋盤。格數從各方自己的起點算起，終點是第 56 格。
aeroplane-alt-fleet = { $colour }：{ $planes }。
aeroplane-alt-plane = { $plane } 號機{ $place }
aeroplane-alt-die = { $colour }擲出 { $die } 點。

## Hints

aeroplane-why-roll = 先擲骰子，擲完才有得選。
aeroplane-why-only = 這個點數沒有別的走法。
aeroplane-why-finish = 正好到達終點，這樣的點數可不好等。
aeroplane-why-capture = 能把{ $planes }撞回停機坪，讓對方從頭再來。
aeroplane-why-take-off = 能起飛的點數難得，多一架飛機在場就多一種選擇。
aeroplane-why-fly = 能飛越捷徑，少走十二格。
aeroplane-why-column = 能拐進終點跑道，追兵跟不進來。
aeroplane-why-blockade = 能組成疊子，擋住對手的去路。
aeroplane-why-escape = 這架飛機正受威脅，走了之後能撞到它的點數更少。
aeroplane-why-jump = 落在同色格上，可以多跳四格。
aeroplane-why-wait = 把點數用在終點跑道裡，其他飛機留在原處更有利。
aeroplane-why-safe = 落點安全，對手擲一次骰子撞不到。
aeroplane-why-risk = 落點雖有被撞的風險，但這樣走勝算仍然最大。

## The rules

aeroplane-how-goal = 讓自己的 { $planes } 架飛機從停機坪出發，順時針繞行一圈，再沿終點跑道飛到中央的終點，最先全部到達者獲勝。
aeroplane-how-turn = 每回合擲一次骰子，選一架飛機按點數前進。擲出 { $rolls }才能起飛，起飛只走到起飛點。擲出 6 點可以再擲一次。
aeroplane-how-three-sixes = 一回合內連擲三個 6，第三個不走：前兩個 6 走過的飛機罰回停機坪（已到終點的除外），回合結束。
aeroplane-how-jump = 落在同色格上，就向前跳四格到下一個同色格；落在己方虛線的起點，就沿虛線飛越捷徑。一步最多跳一次、飛一次，先後不限。
aeroplane-how-capture = 在外圈每停一處（跳格、飛越的前後都算），該格的敵機就被撞回停機坪，外圈沒有安全格。飛越捷徑時，還會撞回虛線經過的那格跑道上的敵機。
aeroplane-how-stacks = 己方飛機可以停在同一格（疊子），但仍是一架一架地走，不擋路，被撞時一起回停機坪。
aeroplane-how-blockades = 兩架以上同色飛機停在同一格就是疊子。敵機走到疊子處還有剩餘點數，就要倒退，且不能跳格或飛越；正好停在疊子上，則與整疊飛機一同回停機坪。跳格可以越過疊子。疊子若停在虛線經過的那格，該捷徑就被封住。
aeroplane-how-finish = 點數正好才能到達終點，多出的點數要往回退。
aeroplane-how-places = 第一名產生後，其餘玩家繼續爭奪名次。中途退出者排在剩餘名次的最後。
aeroplane-how-to-play = 點「擲骰子」再選飛機，也可以輸入 roll 和飛機編號。沒得選時會自動走棋，開啟自動擲骰還能替你擲骰子。超時後由系統託管，直到你回來；一直不回來則排在最後。

## Legend and lessons

aeroplane-legend-hangar = 四個角是停機坪，顯示該色最近擲出的點數。帶框的是輪到的一方。
aeroplane-legend-squares = 停在同色格子上可前跳四格；同色的虛線是捷徑。
aeroplane-legend-rings = 帶數字的圓圈是那架飛機這次會停的位置。
aeroplane-legend-keys = 按鈕上 🛫 表示在停機坪，✈️ 表示在飛行，🏁 表示已到終點。
aeroplane-lesson-roll = 你是 🔴，兩架飛機都在停機坪。先擲骰子吧。
aeroplane-lesson-roll-why = 是 6！擲出 6 才能起飛，而且還能再擲一次。
aeroplane-lesson-jump = 你擲出了 3。移動會停在紅色格子上的那架飛機。
aeroplane-lesson-jump-why = 停在自己顏色的格子上，可以再往前跳四格。
aeroplane-lesson-fly = 你擲出了 4。移動能到達紅色虛線的那架飛機。
aeroplane-lesson-fly-why = 捷徑能省下十二格，這架飛機飛過去之後還跳了一次。
aeroplane-lesson-capture = 你擲出了 5。停到黃方的飛機上。
aeroplane-lesson-capture-why = 它被撞回停機坪，只能重新起飛。你也可能被撞，所以別停在對手前面太近的地方。
aeroplane-lesson-finish = 你擲出了 4。讓一架飛機到達終點。
aeroplane-lesson-finish-why = 點數正好才能到終點，多了要往回退。所有飛機先到終點的一方獲勝。
