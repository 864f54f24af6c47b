## Games in which people have partners

option-partner = 對家
about-any-partner = 邀請這個人做你的對家（隊友）
no-partners = 這個遊戲不分隊。
side-full = 這一隊已經滿了。請加入另一隊，或等有人換隊。
lobby-side = **{ $letter } 隊**：{ $members }
button-join-side = 加入 { $letter } 隊
stats-partner = 與 { $name } 搭檔：{ $tally }
result-side-win = 🏆 **{ $winners }** 聯手獲勝。
result-side-resignation = 🏆 **{ $winners }** 聯手獲勝（對手認輸）。
result-side-timeout = 🏆 **{ $winners }** 聯手獲勝（對手逾時）。
