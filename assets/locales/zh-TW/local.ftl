## The browser hall's page

local-language = 語言
local-you-are = 你是
local-channels = 頻道
local-room = 棋牌室
local-dms = 私訊
local-dms-empty = 只有你能看的內容會發到這裡，比如暗棋中你自己的棋子。
local-new-game = 新對局
local-welcome-text = 這就是機器人在 Discord 裡的樣子，只不過是在你自己的電腦上執行。在下面直接開局，或輸入 / 查看所有指令。想一人分飾兩角，就先開一桌，再到頂端換個身分入座。
local-play-computer = 和電腦下
local-play-alone = 開始玩
local-open-table = 開一桌
local-command = 指令或著法
local-placeholder = 輸入著法，或用 / 選指令
local-send = 傳送
local-attach = 附加檔案
local-file-too-large = 檔案太大了，最大 64 KB。
local-only-you = 只有你能看到
local-dismiss = 關閉
local-done = 確定
local-cancel = 取消
local-offline = Turnhall 沒有回應。重新啟動它，本頁會自動恢復。
local-message-gone = 那則訊息已被取代，請使用最新的一則。

## Its command box

local-yes = 是
local-no = 否
local-no-command = 沒有這個指令。輸入 / 可查看全部指令。
local-no-subcommand = { $command } 後面要接其中之一：{ $words }。
local-not-in-dm = { $command } 只能在頻道裡用，不能在私訊裡用。
local-option-missing = 「{ $option }」還沒填：{ $about }
local-option-twice = 「{ $option }」填了兩次，請只留一個。
local-option-too-long = 「{ $option }」最多 { $most } 個字元。
local-option-unknown = 這個指令的選項有：{ $known }。
local-dms-tab = 私訊
local-failed = 這個操作沒有成功，請再試一次。
