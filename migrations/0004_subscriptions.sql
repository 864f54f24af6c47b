-- Who wants to be told when a table opens in a room. An empty `game` stands for every game.
-- `told_at` and `told_of` are when the person was last told on this account, and of which table.
CREATE TABLE subscriptions (
    room       INTEGER NOT NULL,
    person     INTEGER NOT NULL,
    game       TEXT NOT NULL,
    server     INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    told_at    INTEGER NOT NULL DEFAULT 0,
    told_of    INTEGER,
    PRIMARY KEY (room, person, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX subscriptions_of ON subscriptions (person);
