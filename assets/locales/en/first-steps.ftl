## Setting a table up by tapping

set-up-clock = Time for each move, or minutes each plus seconds a move. Take 1d for a match over days
set-up-side = Whether you move first
set-up-rated = Counts for the leaderboard, between people. Unrated matches allow hints
button-next-settings = { $names } ▸

## Rules and lessons

welcome = Board games, played right here by tapping. Pick one to play with friends or against the computer, or learn one in three minutes.
command-learn = learn
about-learn = Learn a game in a few minutes, on a board that only you see
about-rules-mode = The mode or rule to explain
rules-no-modes = { $game } has only one set of rules, so leave out “mode”.
rules-unknown-mode = { $game } has no such mode. It has: { $modes }.
menu-other-modes = The rules of another mode…
learn-which = Which game would you like to learn? It takes two or three minutes, and only you see it.
learn-progress = lesson { $number } of { $count }
learn-task = 🎯 { $task }
learn-wrong = Not **{ $action }** this time. Try another, or tap “Show me”.
learn-right = ✅ **{ $action }**: well done. { $why }
learn-answer = 💡 It is **{ $action }**. { $why }
learn-done = 🎓 That is all you need for a first match.
button-learn = Learn
button-learn-any = Learn a game
button-learn-another = Another game
button-help = Help
button-show-me = Show me
button-next-lesson = Next ▶

## Layouts outside a match

command-edit = edit
about-layout-edit = Change a saved layout, or make a new one
layout-shown = { $line } ◀
layout-editing = arrange your army, then save it
ask-replace-layout = You already have a layout called “{ $name }”, shown here. Replace it?
menu-save-over = Save over…
button-new-layout = New: { $game }
button-edit = Edit
button-delete = Delete
button-save-as = Save as…
button-my-layouts = My layouts
button-keep-old = Keep the old one
button-replace = Replace
button-bring-back = Open it in the editor
