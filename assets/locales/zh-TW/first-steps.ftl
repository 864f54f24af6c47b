## Setting a table up by tapping

set-up-clock = 每步的時限，或「包乾分鐘＋每步加秒」。想分幾天慢慢下，請選每步 1 天
set-up-side = 你是否先走
set-up-rated = 真人對局計入排行榜；不計分的對局可以用提示
button-next-settings = { $names } ▸

## Rules and lessons

welcome = 在這裡點一點就能下棋。選一個遊戲，和朋友或電腦下；不會玩的話，三分鐘就能學會。
command-learn = 教學
about-learn = 花幾分鐘學會一個遊戲，棋盤只有你看得到
about-rules-mode = 想了解的模式或規則
rules-no-modes = { $game }只有一種規則，請去掉「模式」。
rules-unknown-mode = { $game }沒有這個模式。可選：{ $modes }。
menu-other-modes = 其他模式的規則…
learn-which = 想學哪個遊戲？只要兩三分鐘，而且只有你看得到。
learn-progress = 第 { $number } 課，共 { $count } 課
learn-task = 🎯 { $task }
learn-wrong = **{ $action }** 不對。再試一次，或點「看答案」。
learn-right = ✅ **{ $action }**，答對了！{ $why }
learn-answer = 💡 答案是 **{ $action }**。{ $why }
learn-done = 🎓 學完了，可以去下第一局了。
button-learn = 教學
button-learn-any = 新手教學
button-learn-another = 學別的遊戲
button-help = 說明
button-show-me = 看答案
button-next-lesson = 下一課 ▶

## Layouts outside a match

command-edit = 編輯
about-layout-edit = 修改已儲存的佈局，或新建一個
layout-shown = { $line } ◀
layout-editing = 擺好陣形後儲存
ask-replace-layout = 你已經有一個叫「{ $name }」的佈局（如圖）。要覆蓋它嗎？
menu-save-over = 覆蓋已有的佈局…
button-new-layout = 新建：{ $game }
button-edit = 編輯
button-delete = 刪除
button-save-as = 儲存為…
button-my-layouts = 我的佈局
button-keep-old = 保留原來的
button-replace = 覆蓋
button-bring-back = 在編輯器裡找回
