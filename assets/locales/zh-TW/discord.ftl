discord-unreadable = 我沒能看懂這個操作，什麼都沒有改變。請再試一次，或使用 `/help`。
discord-no-member = 這個伺服器有我的指令，但我還不是它的成員，所以無法在這裡顯示棋盤。有**管理伺服器**權限的人可以加入我：{ $link }
discord-add-bot = 加入機器人
