discord-unreadable = 我没能看懂这个操作，什么都没有改变。请再试一次，或使用 `/help`。
discord-no-member = 这个服务器有我的命令，但我还不是它的成员，所以无法在这里显示棋盘。有**管理服务器**权限的人可以添加我：{ $link }
discord-add-bot = 添加机器人
