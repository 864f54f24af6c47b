## Games in which people have partners

option-partner = 对家
about-any-partner = 邀请这个人做你的对家（队友）
no-partners = 这个游戏不分队。
side-full = 这一队已经满了。请加入另一队，或等有人换队。
lobby-side = **{ $letter } 队**：{ $members }
button-join-side = 加入 { $letter } 队
stats-partner = 与 { $name } 搭档：{ $tally }
result-side-win = 🏆 **{ $winners }** 联手获胜。
result-side-resignation = 🏆 **{ $winners }** 联手获胜（对手认输）。
result-side-timeout = 🏆 **{ $winners }** 联手获胜（对手超时）。
