## Formats and tie-breaks

tournament-title = { $game }{ $format }
tournament-league = { $game }聯賽（{ $format }）
format-swiss = 瑞士制
format-round-robin = 循環賽
format-knockout = 淘汰賽
format-arena = 擂台賽
format-swiss-about = 每輪人人都下，對手積分相近，兩人不會再次相遇。勝局或輪空得 1 分，和局得 ½ 分。
format-round-robin-about = 每兩人都交手。勝局得 1 分，和局得 ½ 分。棄權超過半數對局者除名，其對局一律不計。
format-knockout-about = 輸者出局。和局則交換先後手加賽一局，再和則種子靠前者晉級。積分即晉級的輪數。
format-arena-about = 一小時內，只要你和別人都空閒就再次配對，隨時可以加入。勝局得 1 分，和局得 ½ 分；雙方各不滿五步就議和，不得分。
tie-break-buchholz = 對手分
tie-break-wins = 勝局
tie-break-sb = 索伯分
tie-break-head-to-head = 直勝
tie-break-games = 局數
tie-break-buchholz-about = **對手分**：所有對手的積分之和，對手越強排名越前。對手每缺席一輪按 ½ 分計。輪空或對手棄權按你自己的積分計，最多為輪數的一半。
tie-break-wins-about = **勝局**：實際下贏的局數，不含對手棄權。
tie-break-sb-about = **索伯分**：你戰勝的對手的積分，加上與你下和的對手的一半積分。
tie-break-head-to-head-about = **直勝**：你對同分者的得分。
tie-break-games-about = **局數**：下得多的排名靠前。
repeat-never = 僅一次
repeat-daily = 每天
repeat-weekly = 每週

## Options that can't be followed

tournament-not-for-two = 比賽只能用兩人對弈的遊戲。
tournament-no-variants = 這個遊戲沒有其他玩法，請不要填「玩法」。
tournament-bad-variant = 這不是兩人對弈的玩法。可選：{ $variants }。
tournament-slow-arena = 擂台賽只有一小時，用時必須短於一小時。想辦聯賽請換一種賽制。
tournament-at-once-league = 只有循環制聯賽可以同時開始所有對局。請選循環賽，並把用時設為一小時以上，如 3d。
tournament-long-name = 比賽名稱最多 { $most } 個字元。
tournament-swiss-rounds = 瑞士制可以有 1 到 { $most } 輪。
tournament-round-robin-rounds = 循環賽的「輪數」填 1，或填 2 表示雙循環。
tournament-no-rounds = 「輪數」只用於瑞士制和循環賽，這種賽制請不要填。
tournament-bad-break = 輪間休息須在 0s 到 1h 之間，如 30s 或 5m。
tournament-computers = 可以加入 0 到 { $most } 個電腦。
zone-unknown = 不認識時區「{ $text }」。請填 Asia/Shanghai、Europe/London 這樣的名稱。
starts-unreadable = 看不懂開始時間「{ $text }」。請這樣寫：20分鐘、20:00、週五晚上8點、2027-01-08 20:00。
starts-doubtful = 「{ $text }」分不清月和日。請這樣寫：2027-03-04 20:00 或 3月4日 20:00。
starts-no-time = 「{ $text }」還缺少幾點，如 20:00。
starts-clock-change = { $zone } 屆時調整日光節約時間，「{ $text }」會出現兩次或不存在。請換個時間。
starts-past = 「{ $text }」已經過去了（時區：{ $zone }）。請填一個更晚的時間。
starts-far = 「{ $text }」在一年以後。請填一個更早的時間。

## Coming and going

tournament-over = 這場比賽已經結束。
tournament-removed = 你已被移出這場比賽，不能再加入。
tournament-out = 你在這場淘汰賽中已經出局，下次再來！
tournament-already-in = 你已經在比賽裡了。
tournament-entry-closed = 這場比賽已停止報名。
tournament-full = 這場比賽已滿員（{ $most } 人）。
tournament-not-entered = 該玩家不在這場比賽裡。
tournament-started = 這場比賽已經開始。
tournament-too-few = 比賽至少需要 { $fewest } 人。請再等等，或另建一場有電腦參加的比賽。

## Standings, cross-tables and brackets

chart-standings = 積分榜
chart-cross-table = 對陣表
chart-bracket = 晉級圖
chart-points = 積分
chart-bye = 輪空
chart-rank = `{ $rank }` { $name } — **{ $points }**
chart-row = `{ $rank }` { $name } — **{ $points }**（{ $more }）
chart-struck-out = `{ $rank }` { $name } — 已除名
chart-game = { $first } { $score } { $second }
chart-game-running = { $first } 對 { $second }
chart-game-forfeit = { $game }（棄權）
chart-game-void = { $game }（作廢）
chart-has-bye = { $name } 輪空
chart-tie = 第 { $round } 輪：{ $games }
chart-legend-opponents = -# 每一欄是該編號的對手。\* 表示棄權。
chart-legend-games = -# + 勝，= 和，− 負，× 不得分，數字是對手的編號。\* 表示棄權。

## The command

command-tournament = 比賽
about-tournament = 比賽與聯賽
command-create = 建立
about-tournament-create = 在這個房間發起一場比賽
about-tournament-join = 報名、報到或重新加入
about-tournament-leave = 退賽；正在下的對局算認輸
command-start = 開始
about-tournament-start = 立即開始，不用報到
command-cancel = 取消
about-tournament-cancel = 結束比賽，不計名次
command-standings = 積分榜
about-tournament-standings = 積分榜、對局，以及對陣表或晉級圖
about-tournament-export = 全部資料（JSON）和積分榜（CSV）
option-event = 比賽
about-any-event = 哪一場比賽；預設是這個房間最新的一場
option-format = 賽制
about-create-format = 如何配對；預設瑞士制
option-variant = 玩法
about-create-variant = 遊戲的模式或規則
option-starts = 開始時間
about-create-starts = 如 20分鐘、20:00、週五晚上8點、2027-01-08 20:00；預設由你宣布開始
about-create-clock = 預設 5+3。一小時以上（如 3d）即為聯賽
option-rounds = 輪數
about-create-rounds = 用於瑞士制。循環賽填 2 表示雙循環
option-break = 輪間休息
about-create-break = 0s 到 1h；預設 1m
about-create-name = 比賽的名稱
option-computers = 電腦數
about-create-computers = 加入幾個難度不一的電腦
option-repeat = 重複
about-create-repeat = 自動在同一當地時間舉辦下一場
option-at-once = 同時開局
about-create-at-once = 循環制聯賽一開始就開出所有對局
option-timezone = 時區
about-room-timezone = 比賽開始時間所用的時區
option-tournaments = 比賽
about-room-tournaments = 誰可以建立比賽
organisers-moderators = 管理員
organisers-everyone = 所有人
room-tournaments-moderators = 這裡由管理員建立比賽。時區：{ $zone }。
room-tournaments-everyone = 這裡人人都可以建立比賽。時區：{ $zone }。
zone-label = 時區名稱，如 Asia/Shanghai
tournament-moderators-only = 這個房間只有管理員可以建立比賽。管理員可用 /room tournaments:everyone 向所有人開放。
tournament-cannot-post = 舉辦比賽需要我能看到這個頻道並在這裡發言。/room 會列出我缺少的權限。
tournament-room-full = 這個房間已有 { $most } 場未結束的比賽，不能再多了。請先完成或取消一場。
tournament-none = 這個房間沒有比賽。可用 /tournament create 建立。
tournament-unknown = 這個房間沒有這場比賽。請從建議裡選一場。
tournament-label-over = 已結束
tournament-host-only = 只有比賽的主辦人或管理員可以這樣做。
tournament-not-yours = 你不在這場比賽裡。
tournament-no-game = 你現在沒有對局，下一局開始時會通知你。
tournament-you-are-paused = 你已暫停參賽。在比賽卡片上點「加入」即可重新配對。
joined = 你已加入 **{ $title }**，有對局時會通知你。
joined-check-in-later = 你已報名 **{ $title }**。報到於 { $when } 開始，屆時會通知你。
joined-checked-in = 你已在 **{ $title }** 報到，有對局時會通知你。
withdrawn = 你已退出 **{ $title }**。點「加入」可以回來。
ask-withdraw = 現在退賽，正在下的對局算認輸。
manage-title = 管理 { $title }
manage-started = **{ $title }** 已開始。
manage-cancelled = **{ $title }** 已取消。
manage-removed = 已移出 **{ $name }**。
manage-voided = 已作廢：{ $game }。
ask-cancel = 取消 **{ $title }**？正在下的對局不計結果，沒有冠軍，也不再重複舉辦。
ask-remove = 移出 **{ $name }**？若比賽已開始，其對局算認輸，且不能再加入。
ask-void-game = 作廢 { $game }？這一局不計等級分，記為 0–0。淘汰賽中若下一輪尚未配對，則重賽。
menu-remove = 移出玩家…
menu-void = 作廢對局…
games-of-round = **第 { $round } 輪**
standings-key = 積分，括號內為：{ $names }
tournament-page = 第 { $page } 頁，共 { $pages } 頁
tie-breaks-order = 積分相同時，依次比較：
rules-live = -# 除計時外，每局每人總共最多思考 { $minutes } 分鐘。沒有按時準備算棄權，並暫停參賽，直到你再點「加入」。
rules-league = -# 除計時外，每局每人總共最多思考 { $hours } 小時。一步不走算棄權，並暫停參賽，直到你再點「加入」。

## Setting one up by tapping

tournament-introduction = 選好遊戲和時間，其餘交給我：報名、配對、開桌、通知、計分。人不夠可以讓電腦來湊。
menu-tournaments = 這個房間的比賽…
set-up-starts = 將於 { $at } 開始。
set-up-more = 時間按 { $zone } 計。用 /tournament create 可以填任意時間、名稱等。
set-up-computer-count = 電腦
set-up-repeat = 重複
set-up-league = 聯賽
start-by-host = 由我宣布開始
start-5m = 5 分鐘後開始
start-20m = 20 分鐘後開始
start-1h = 一小時後開始
start-evening = 20:00 開始
start-tomorrow = 明天 20:00 開始
start-friday = 週五 20:00 開始
start-saturday = 週六 20:00 開始
start-sunday = 週日 20:00 開始

## The card, the calls and the podium

tournament-heading = 🏆 { $title }
print-tournament = 比賽 { $id }
tournament-starts = { $at }（{ $when }）開始。
tournament-host-starts = 由主辦人宣布開始。
tournament-check-in-opens = 開始前 { $minutes } 分鐘報到。
tournament-check-in = **正在報到**，沒報名的也可以來。開始時仍未報到的將被取消資格。
tournament-rounds-asked = 人數足夠時共 { $rounds } 輪。
tournament-rounds-cut = 原定 { $asked } 輪，但 { $players } 人最多只能配 { $rounds } 輪。
tournament-no-entrants = 還沒有人報名。
tournament-entrants = **已報名（{ $count }/{ $most }）：** { $names }
tournament-checked-in = ✅ **已報到（{ $count }）：** { $names }
tournament-awaited = ⏳ **未報到（{ $count }）：** { $names }
tournament-round = **第 { $round } 輪，共 { $rounds } 輪**
tournament-all-open = **所有對局都已開始。**
tournament-break = **第 { $round } 輪（共 { $rounds } 輪）** 於 { $when } 配對。
tournament-arena = **隨時可以加入。** { $when } 停止配對。
tournament-last-games = **時間到。** 最後幾局正在進行。
tournament-complete = **比賽結束。**
tournament-no-pairing = **比賽在第 { $round } 輪後結束**，因為再配對就會重複交手。
tournament-deserted = **比賽在第 { $round } 輪後結束**，因為剩下不到兩人。
tournament-called-off = **比賽未能舉行**：開始時至少需要 { $fewest } 人，且不能全是電腦。
tournament-cancelled = **比賽已取消。**
tournament-next = 下一場於 { $at } 開始。
tournament-no-next = 以後不再重複舉辦。
tournament-more-games = …另有 { $count } 局，見「積分榜」。
tournament-byes = 輪空：{ $names }
tournament-paused = 因缺賽暫停，點「加入」可恢復：{ $names }
tournament-board-link = [棋盤]({ $link })
call-check-in = **{ $title }** 於 { $when } 開始。請馬上報到，否則取消資格：{ $who }
call-round = **{ $title }，第 { $round } 輪**
call-at-once = **{ $title }** 開始了，所有對局都已開桌：{ $who }
call-ready = 請在棋盤出現後三分鐘內點「準備」，或輸入 /join。
podium-winner = 🏆 { $winner } 贏得 { $title }！
podium-shared = 🏆 { $winners } 並列 { $title } 冠軍！
podium-nobody = { $title } 已結束，沒有冠軍。
podium-line = { $medal } **{ $names }** — { $points }

## At an event's table

print-tournament-round = 🏆 第 { $round } 輪
paired-ready = ✅ { $player }
paired-wait = 請在三分鐘內點「準備」，否則算棄權。
paired-wait-until = { $when } 仍未準備的算棄權。
paired-forfeited = 這一局以棄權結束。
paired-forfeited-by = { $players } 棄權。
paired-no-extras = 比賽的對局不能悔棋、提示或再來一局。
ask-forfeit = 現在離開算棄權，並暫停參賽，直到你再點「加入」。
board-own-views = 玩家：你自己的棋盤在「我的視角」裡。

## Statistics

stats-tournaments = **比賽：** 參加 { $events } 場，奪冠 { $titles } 次
stats-tournament = { $medal } { $title }：{ $players } 人中第 { $rank } 名

## Controls

button-tournaments = 比賽
button-new-tournament = 新比賽
button-create = 建立
button-zone = 時區
button-let-everyone = 允許所有人建立
button-moderators-only = 僅限管理員建立
button-check-in = 報到
button-my-board = 我的棋盤
button-manage = 管理
button-how-it-works = 賽制說明
button-tie-breaks = 同分排名
button-games = 對局
button-resign-and-leave = 認輸並退賽
button-cancel-tournament = 取消比賽
button-remove = 移出
button-go-back = 返回
