-- Times are milliseconds since 1970 in UTC. Columns marked JSON hold the types of src/store.

-- The only place where a person's id and name stand, so that erasing them has one table to rewrite.
CREATE TABLE people (
    key         INTEGER PRIMARY KEY,
    id          INTEGER NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    language    TEXT NOT NULL, -- JSON
    preferences TEXT,          -- JSON
    dm          INTEGER
) STRICT;

CREATE TABLE layouts (
    person INTEGER NOT NULL,
    game   TEXT NOT NULL,
    name   TEXT NOT NULL,
    layout TEXT NOT NULL,
    PRIMARY KEY (person, game, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
    id      INTEGER PRIMARY KEY,
    left_at INTEGER
) STRICT;

CREATE TABLE rooms (
    id       INTEGER PRIMARY KEY,
    server   INTEGER NOT NULL,
    settings TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE tables (
    id            INTEGER PRIMARY KEY,
    server        INTEGER NOT NULL,
    room          INTEGER NOT NULL,
    channel       INTEGER NOT NULL,
    thread        INTEGER,
    game          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    options       TEXT NOT NULL, -- JSON
    mode          TEXT NOT NULL,
    clock         TEXT NOT NULL, -- JSON
    rated         INTEGER NOT NULL,
    secret        TEXT NOT NULL, -- JSON
    opened_at     INTEGER NOT NULL,
    phase         TEXT NOT NULL,
    live          INTEGER NOT NULL,
    ended_at      INTEGER,
    verdict       TEXT,          -- JSON
    revision      INTEGER NOT NULL,
    wake_at       INTEGER,
    affairs       TEXT NOT NULL, -- JSON
    -- The table's messages, the revision that all of them show, and whether that is its last.
    messages      TEXT,          -- JSON
    delivered     INTEGER NOT NULL DEFAULT 0,
    settled       INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX tables_live ON tables (room) WHERE live;
CREATE INDEX tables_live_on ON tables (server, room) WHERE live;
CREATE INDEX tables_threads ON tables (thread) WHERE thread IS NOT NULL;
CREATE INDEX tables_due ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tables_unsettled ON tables (id) WHERE NOT settled;
CREATE INDEX tables_played ON tables (server, game, mode, ended_at);

-- With neither a person nor a computer, the seat is that of someone who has been erased.
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    person   INTEGER,
    computer TEXT, -- JSON
    presence TEXT NOT NULL,
    notes    TEXT NOT NULL,
    rating   TEXT, -- JSON
    -- Copied from the table, for the indexes.
    server   INTEGER NOT NULL,
    live     INTEGER NOT NULL,
    ended_at INTEGER,
    PRIMARY KEY (table_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_live ON seats (person) WHERE live;
CREATE INDEX seats_history ON seats (person, server, ended_at);

CREATE TABLE actions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    deed     TEXT NOT NULL, -- JSON
    request  INTEGER,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX actions_once ON actions (request) WHERE request IS NOT NULL;

-- Standings, tallies and best times all follow from the finished tables.
CREATE TABLE standings (
    server      INTEGER NOT NULL,
    game        TEXT NOT NULL,
    mode        TEXT NOT NULL,
    person      INTEGER NOT NULL,
    rating      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    rated_at    INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (person, server, game, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_ranked ON standings (server, game, mode, rating DESC);

-- `subject` is a month, a rival's key or a computer's level, by `kind`.
CREATE TABLE tallies (
    person  INTEGER NOT NULL,
    server  INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    game    TEXT NOT NULL,
    mode    TEXT NOT NULL,
    wins    INTEGER NOT NULL,
    draws   INTEGER NOT NULL,
    losses  INTEGER NOT NULL,
    PRIMARY KEY (person, server, kind, subject, game, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX tallies_monthly ON tallies (server, subject, game, mode, 2 * wins + draws DESC)
    WHERE kind = 'month';

CREATE TABLE best_times (
    person INTEGER NOT NULL,
    server INTEGER NOT NULL,
    game   TEXT NOT NULL,
    level  TEXT NOT NULL,
    millis INTEGER NOT NULL,
    PRIMARY KEY (person, server, game, level)
) STRICT, WITHOUT ROWID;
CREATE INDEX best_times_ranked ON best_times (server, game, level, millis);

CREATE TABLE outages (
    began INTEGER PRIMARY KEY,
    ended INTEGER NOT NULL,
    holds INTEGER NOT NULL
) STRICT;

CREATE TABLE sign_of_life (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    at   INTEGER NOT NULL
) STRICT;
