-- Erasing a person rewrites the tables that hold their id, in portions. That is quick only for a
-- table with no index, so the index on `people.id` becomes a table of its own. Look a person up
-- through it: `people` can be searched by `key` alone.
CREATE TABLE person_keys (
    id  INTEGER PRIMARY KEY,
    key INTEGER NOT NULL
) STRICT;
INSERT INTO person_keys SELECT id, key FROM people ORDER BY id;

ALTER TABLE people RENAME TO indexed_people;
CREATE TABLE people (
    key         INTEGER PRIMARY KEY,
    id          INTEGER NOT NULL,
    name        TEXT NOT NULL,
    language    TEXT NOT NULL, -- JSON
    preferences TEXT,          -- JSON
    dm          INTEGER
) STRICT;
INSERT INTO people SELECT * FROM indexed_people;
DROP TABLE indexed_people;

-- Has a row from the deletion of a person until those two tables have been rewritten.
CREATE TABLE unscrubbed (only INTEGER PRIMARY KEY CHECK (only = 1)) STRICT;

-- A row for each voided result that a pool's ratings still count.
CREATE TABLE stale_pools (
    mark   INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    game   TEXT NOT NULL,
    mode   TEXT NOT NULL
) STRICT;

-- The unfinished tables and the people at them, so that opening a table need not count them.
CREATE TABLE census (
    tables  INTEGER NOT NULL,
    players INTEGER NOT NULL
) STRICT;
INSERT INTO census SELECT (SELECT count(*) FROM tables WHERE live),
    (SELECT count(DISTINCT person) FROM seats INDEXED BY seats_live WHERE live);

CREATE TRIGGER census_table_added AFTER INSERT ON tables WHEN new.live BEGIN
    UPDATE census SET tables = tables + 1;
END;
CREATE TRIGGER census_table_changed AFTER UPDATE OF live ON tables WHEN new.live != old.live BEGIN
    UPDATE census SET tables = tables + new.live - old.live;
END;
CREATE TRIGGER census_table_removed AFTER DELETE ON tables WHEN old.live BEGIN
    UPDATE census SET tables = tables - 1;
END;

CREATE TRIGGER census_seat_added AFTER INSERT ON seats WHEN new.live BEGIN
    UPDATE census SET players = players + 1
    WHERE (SELECT count(*) FROM seats INDEXED BY seats_live WHERE live AND person = new.person) = 1;
END;
CREATE TRIGGER census_seat_removed AFTER DELETE ON seats WHEN old.live AND old.person NOT NULL BEGIN
    UPDATE census SET players = players - 1
    WHERE NOT EXISTS (SELECT 1 FROM seats INDEXED BY seats_live WHERE live AND person = old.person);
END;
-- A seat is only ever given up by an update, never taken.
CREATE TRIGGER census_seat_given_up AFTER UPDATE OF live, person ON seats
WHEN old.live AND old.person NOT NULL AND (NOT new.live OR new.person IS NULL) BEGIN
    UPDATE census SET players = players - 1
    WHERE NOT EXISTS (SELECT 1 FROM seats INDEXED BY seats_live WHERE live AND person = old.person);
END;
