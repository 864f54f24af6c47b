## Setting a table up by tapping

set-up-clock = 每步的时限，或“包干分钟＋每步加秒”。想分几天慢慢下，请选每步 1 天
set-up-side = 你是否先走
set-up-rated = 真人对局计入排行榜；不计分的对局可以用提示
button-next-settings = { $names } ▸

## Rules and lessons

welcome = 在这里点一点就能下棋。选一个游戏，和朋友或电脑下；不会玩的话，三分钟就能学会。
command-learn = 教程
about-learn = 花几分钟学会一个游戏，棋盘只有你看得到
about-rules-mode = 想了解的模式或规则
rules-no-modes = { $game }只有一种规则，请去掉“模式”。
rules-unknown-mode = { $game }没有这个模式。可选：{ $modes }。
menu-other-modes = 其他模式的规则…
learn-which = 想学哪个游戏？只要两三分钟，而且只有你看得到。
learn-progress = 第 { $number } 课，共 { $count } 课
learn-task = 🎯 { $task }
learn-wrong = **{ $action }** 不对。再试一次，或点“看答案”。
learn-right = ✅ **{ $action }**，答对了！{ $why }
learn-answer = 💡 答案是 **{ $action }**。{ $why }
learn-done = 🎓 学完了，可以去下第一局了。
button-learn = 教程
button-learn-any = 新手教程
button-learn-another = 学别的游戏
button-help = 帮助
button-show-me = 看答案
button-next-lesson = 下一课 ▶

## Layouts outside a match

command-edit = 编辑
about-layout-edit = 修改已保存的布局，或新建一个
layout-shown = { $line } ◀
layout-editing = 摆好阵形后保存
ask-replace-layout = 你已经有一个叫“{ $name }”的布局（如图）。要覆盖它吗？
menu-save-over = 覆盖已有的布局…
button-new-layout = 新建：{ $game }
button-edit = 编辑
button-delete = 删除
button-save-as = 保存为…
button-my-layouts = 我的布局
button-keep-old = 保留原来的
button-replace = 覆盖
button-bring-back = 在编辑器里找回
