discord-unreadable = 我沒能看懂這個操作，什麼都沒有改變。請再試一次，或使用 `/help`。
