discord-unreadable = I could not make sense of that, and nothing has changed. Please try again, or use `/help`.
