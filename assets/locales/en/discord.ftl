discord-unreadable = I could not make sense of that, and nothing has changed. Please try again, or use `/help`.
discord-no-member = This server has my commands, but I am not a member of it, so I cannot show boards here. Someone with **Manage Server** can add me: { $link }
discord-add-bot = Add the bot
