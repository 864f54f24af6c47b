-- A review names nobody, and goes with its match.
CREATE TABLE reviews (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    review   TEXT NOT NULL -- JSON
) STRICT;

-- What a person keeps for themselves: a 'study', a 'puzzle' or the 'review' of a game from
-- elsewhere. Ids are in buttons, and so are never used twice.
CREATE TABLE worksheets (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    person   INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    game     TEXT NOT NULL,
    day      INTEGER, -- of a daily puzzle
    revision INTEGER NOT NULL,
    used_at  INTEGER NOT NULL,
    content  TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX worksheets_of ON worksheets (person, kind, used_at);
CREATE UNIQUE INDEX worksheets_daily ON worksheets (person, day, game) WHERE day IS NOT NULL;

CREATE TABLE solvers (
    person INTEGER PRIMARY KEY,
    record TEXT NOT NULL -- JSON
) STRICT;

-- A room's card for its latest day. The id names an owner of screens.
CREATE TABLE puzzle_cards (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    room      INTEGER NOT NULL UNIQUE,
    day       INTEGER NOT NULL,
    language  TEXT NOT NULL, -- JSON
    revision  INTEGER NOT NULL DEFAULT 1,
    delivered INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE TRIGGER screens_of_puzzle_cards AFTER DELETE ON puzzle_cards BEGIN
    DELETE FROM screens WHERE owner_kind = 'puzzles' AND owner = old.id;
END;

-- In the order of solving.
CREATE TABLE puzzle_card_solvers (
    card   INTEGER NOT NULL REFERENCES puzzle_cards ON DELETE CASCADE,
    person INTEGER NOT NULL,
    game   TEXT NOT NULL,
    UNIQUE (card, person, game)
) STRICT;
CREATE INDEX puzzle_card_solvers_of ON puzzle_card_solvers (person);

CREATE INDEX rooms_with_puzzles ON rooms (id) WHERE settings ->> 'puzzles' IS NOT NULL;
