## The browser hall's page

local-language = Language
local-you-are = You are
local-channels = Channels
local-room = games
local-dms = Direct messages
local-dms-empty = What only you may see arrives here, such as your own army in a game with hidden pieces.
local-new-game = New game
local-welcome-text = This is the bot as Discord shows it, on your own computer. Start at once below, or type / for every command. To play both sides, open a table, become someone else at the top, and join it.
local-play-computer = Play the computer
local-play-alone = Play
local-open-table = Open a table
local-command = Command or move
local-placeholder = A move, or / for more
local-send = Send
local-attach = Attach a file
local-file-too-large = That file is too large. The most is 64 KB.
local-only-you = Only you can see this
local-dismiss = Dismiss
local-done = Done
local-cancel = Cancel
local-offline = Turnhall isn't answering. Start it again, and this page carries on by itself.
local-message-gone = That message has been replaced. Use the latest one.

## Its command box

local-yes = Yes
local-no = No
local-no-command = There is no such command. Type / to see them all.
local-no-subcommand = { $command } goes on with one of: { $words }.
local-not-in-dm = { $command } works in the channel, not in direct messages.
local-option-missing = “{ $option }” needs a value: { $about }
local-option-twice = “{ $option }” is given twice. Keep one.
local-option-too-long = “{ $option }” can have at most { $most } characters.
local-option-unknown = This command's options are: { $known }.
local-dms-tab = DMs
local-failed = That didn't go through. Please try again.
