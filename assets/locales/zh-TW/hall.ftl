## Opening a table and sitting down

hall-full-tables = 機器人的棋桌已滿（{ $most } 桌）。請等有對局結束後再試。
hall-full-players = 機器人的玩家已滿（{ $most } 人）。請等有對局結束後再試。
person-full = 每人最多同時坐 { $most } 桌。請先下完一局或用 /leave 離開；/games 會列出你的對局。
room-is-closed = 這個房間目前不能開新桌。管理員可用 /room 開放。
room-bars-game = 這個房間不玩這個遊戲。請換一個，或請管理員用 /room 允許。
room-full = 這個房間的棋桌已滿（{ $most } 桌）。可用 /tables 加入一桌，或換個頻道。
already-hosting = 你在這個房間已有一桌在等人。請等人坐滿，或先用 /leave 離開。
opponent-or-computer = 只剩一個座位，對手和電腦只能選一個。
no-opponents = 這個模式裡大家是隊友，沒有電腦對手。請改選這些模式之一：{ $modes }。
no-seat-to-give = 空位不夠了。
invitee-seated = { $name } 已經在這一桌了。
invitee-refuses = { $name } 不接受邀請。可以開一桌讓任何人加入。
invitee-pestered = { $name } 沒有接受你最近的幾次邀請。請一小時後再試，或開一桌讓任何人加入。
invitee-bot = 不能邀請機器人。想和電腦下，請在「電腦」裡選一個難度。
invitee-self = 不能邀請自己。請邀請別人，或和電腦下。
already-seated = 你已經在這一桌了。用 /board 檢視。
ready-enough = 你已經準備好了，其他人點「準備」後就開始。
already-started = 這一局已經開始。可用 /board 觀戰，或用 /play 另開一桌。
table-full = 這一桌的座位都有人了或已預留。可用 /play 另開一桌。
table-closed = 這一桌已經結束。可用 /play 另開一桌。
host-only = 只有桌主 { $host } 可以這樣做。
too-few = 至少坐下 { $fewest } 人且仍有空位時，才能提前開始。

## Playing

not-seated = 你不在這一桌。/tables 列出哪裡有空位，也可用 /play 另開一桌。
not-started = 這一桌還在等人，坐滿並都準備好後才會開始。
not-away = 你沒有被託管，可以照常下棋。
hint-rated = 提示只用於不計分的對局。開桌時選擇不計分，或和電腦下。
hint-none = 這裡沒有可以建議的走法。

## Offers

draw-together = 大家是隊友，沒有和棋。可用 /leave 離開。
draw-computer = 電腦要繼續下。你隨時可以用 /resign 認輸。
draw-too-soon = 雙方都走過棋才能求和。在此之前 /resign 會取消對局，不計分。
undo-secrets = 有暗子或隨機因素的遊戲不能悔棋。
undo-rated = 計分的對局不能悔棋。想悔棋，請在開桌時選擇不計分。
offer-other = 桌上還有另一個提議，請先接受或拒絕。
offer-yours = 你已經同意了，正在等其他人。
offer-wait = 你上一次的提議沒有被接受。請再走幾步後再提。
rematch-too-soon = 請先下完這一局，再約下一局。
rematch-made = 下一局已經開始了。/games 會列出你的對局。
rematch-without-player = 有玩家已經不在了。請用 /play 另開一桌。
rematch-without-room = 那一桌的頻道已經無法使用。請在別的頻道用 /play 另開一桌。
rematch-enough = 你已經約過兩次了。對方仍可以約你，你也可以用 /play 另開一桌。
rematch-level-alone = 只有獨自和電腦下時才能更換難度。
void-unfinished = 那一局還沒有結果。想中止它，請結束那一桌。
void-nothing = 那一局本來就不計成績。
