-- What the browser hall's chat shows. These stay empty in a bot's database, since Discord keeps
-- its own messages.

CREATE TABLE postings (
    id        INTEGER PRIMARY KEY,
    channel   INTEGER NOT NULL,
    reader    INTEGER,          -- the only person who sees it, if it is private
    ephemeral INTEGER NOT NULL,
    caller    INTEGER,          -- whose command it answers
    command   TEXT,
    nonce     TEXT,
    card      TEXT NOT NULL     -- JSON, as src/local writes it
) STRICT;

CREATE TABLE attachments (
    posting INTEGER NOT NULL,
    digest  TEXT NOT NULL,
    bytes   BLOB NOT NULL,
    PRIMARY KEY (posting, digest)
) STRICT;

CREATE TABLE threads (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    archived INTEGER NOT NULL
) STRICT;
