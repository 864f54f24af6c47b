## The browser hall's page

local-language = 语言
local-you-are = 你是
local-channels = 频道
local-room = 棋牌室
local-dms = 私信
local-dms-empty = 只有你能看的内容会发到这里，比如暗棋中你自己的棋子。
local-new-game = 新对局
local-welcome-text = 这就是机器人在 Discord 里的样子，只不过运行在你自己的电脑上。在下面直接开局，或输入 / 查看所有指令。想一人分饰两角，就先开一桌，再到顶部换个身份入座。
local-play-computer = 和电脑下
local-play-alone = 开始玩
local-open-table = 开一桌
local-command = 指令或着法
local-placeholder = 输入着法，或用 / 选指令
local-send = 发送
local-attach = 添加文件
local-file-too-large = 文件太大了，最大 64 KB。
local-only-you = 只有你能看到
local-dismiss = 关闭
local-done = 确定
local-cancel = 取消
local-offline = Turnhall 没有响应。重新启动它，本页会自动恢复。
local-message-gone = 那条消息已被替换，请使用最新的一条。

## Its command box

local-yes = 是
local-no = 否
local-no-command = 没有这个指令。输入 / 可查看全部指令。
local-no-subcommand = { $command } 后面要接其中之一：{ $words }。
local-not-in-dm = { $command } 只能在频道里用，不能在私信里用。
local-option-missing = “{ $option }”还没填：{ $about }
local-option-twice = “{ $option }”填了两次，请只留一个。
local-option-too-long = “{ $option }”最多 { $most } 个字符。
local-option-unknown = 这个指令的选项有：{ $known }。
local-dms-tab = 私信
local-failed = 这个操作没有成功，请再试一次。
