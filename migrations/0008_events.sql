CREATE TABLE events (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server    INTEGER NOT NULL,
    room      INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    host      INTEGER,       -- a person's key
    game      TEXT NOT NULL,
    mode      TEXT NOT NULL,
    plan      TEXT NOT NULL, -- JSON
    state     TEXT NOT NULL, -- JSON
    live      INTEGER NOT NULL,
    revision  INTEGER NOT NULL,
    wake_at   INTEGER,
    -- The revision that all its screens show.
    delivered INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX events_in ON events (room, live, id);
CREATE INDEX events_on ON events (server, live);
CREATE INDEX events_due ON events (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX events_undelivered ON events (id) WHERE delivered < revision;
CREATE INDEX events_hosted ON events (host);
CREATE TRIGGER screens_of_events AFTER DELETE ON events BEGIN
    DELETE FROM screens WHERE owner_kind = 'event' AND owner = old.id;
END;

-- With neither a person nor a computer, the entrant is someone who has been erased.
CREATE TABLE entrants (
    event      INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    seed       INTEGER NOT NULL,
    person     INTEGER,
    computer   TEXT, -- JSON
    attendance TEXT NOT NULL,
    rating     REAL NOT NULL,
    free_since INTEGER NOT NULL,
    -- These two follow from the event once it has a result, and are kept for statistics.
    rank       INTEGER,
    has_title  INTEGER NOT NULL,
    PRIMARY KEY (event, seed)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_person ON entrants (person);

ALTER TABLE tables ADD COLUMN event INTEGER;
