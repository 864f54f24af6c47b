discord-unreadable = 我没能看懂这个操作，什么都没有改变。请再试一次，或使用 `/help`。
