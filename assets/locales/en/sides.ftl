## Games in which people have partners

option-partner = partner
about-any-partner = Invite this person to be your partner
no-partners = Nobody has a partner in this game.
side-full = That side is full. Join the other, or wait for someone to move.
lobby-side = **Side { $letter }**: { $members }
button-join-side = Join side { $letter }
stats-partner = With { $name }: { $tally }
result-side-win = 🏆 **{ $winners }** win together.
result-side-resignation = 🏆 **{ $winners }** win together by resignation.
result-side-timeout = 🏆 **{ $winners }** win together on time.
