-- Each message that the bot keeps up to date is a row. `person` and `key` tell apart an owner's
-- screens of one kind, and are 0 where they are not needed. `key` is a channel for 'public', a
-- request for 'ephemeral' and 'watching', and a message for 'discarded'.
CREATE TABLE screens (
    owner_kind    TEXT NOT NULL,
    owner         INTEGER NOT NULL,
    kind          TEXT NOT NULL,
    person        INTEGER NOT NULL,
    key           INTEGER NOT NULL,
    channel       INTEGER,
    message       INTEGER,
    token         TEXT,
    token_until   INTEGER,
    blocked_until INTEGER,
    shown         TEXT NOT NULL, -- JSON
    PRIMARY KEY (owner_kind, owner, kind, person, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX screens_by_token ON screens (token_until) WHERE token_until IS NOT NULL;
CREATE TRIGGER screens_of_tables AFTER DELETE ON tables BEGIN
    DELETE FROM screens WHERE owner_kind = 'table' AND owner = old.id;
END;

-- A table's `messages` listed its boards in this order: the room's, the thread's, each seat's DM.
-- The greatest integer blocks a screen for good.
INSERT OR IGNORE INTO screens
SELECT 'table', tables.id, iif(board.key < 2, 'public', 'dm'),
    iif(board.key < 2, 0, (SELECT person FROM seats WHERE table_id = tables.id AND seat = board.key - 2)),
    CASE board.key WHEN 0 THEN channel WHEN 1 THEN thread ELSE 0 END,
    board.value ->> '$.address[0]', board.value ->> '$.address[1]', NULL, NULL,
    CASE WHEN board.key > 1
            THEN iif(messages -> 'dms_closed' ->> (board.key - 2), 9223372036854775807, NULL)
        WHEN board.key = 1 AND messages ->> 'archived' THEN 9223372036854775807
        ELSE messages ->> 'barred_until' END,
    coalesce(json_remove(board.value, '$.address'), '{}')
FROM tables, json_each(iif(json_valid(messages), messages, NULL), '$.boards') AS board
WHERE board.value IS NOT NULL OR (live AND board.key < 2)
    OR (board.key > 1 AND messages -> 'dms_closed' ->> (board.key - 2));

-- Most tables have no pings or litter, which a search of the text shows sooner than parsing it.
-- The last three bits of a ping's `turn` were its seat's number.
INSERT OR IGNORE INTO screens
SELECT 'table', tables.id, 'ping',
    (SELECT person FROM seats WHERE table_id = tables.id AND seat = (ping.value ->> 'turn') % 8 - 1), 0,
    ping.value ->> '$.address[0]', ping.value ->> '$.address[1]', NULL, NULL, NULL,
    json_object('turn', 2 * (ping.value ->> 'turn') + (ping.value ->> 'nudge' = 'warning'))
FROM tables, json_each(iif(json_valid(messages), messages, NULL), '$.pings') AS ping
WHERE NOT instr(messages, '"pings":[]');

INSERT OR IGNORE INTO screens
SELECT 'table', tables.id, 'discarded', 0, old.value ->> 1, old.value ->> 0, old.value ->> 1,
    NULL, NULL, NULL, '{}'
FROM tables, json_each(iif(json_valid(messages), messages, NULL), '$.litter') AS old
WHERE NOT instr(messages, '"litter":[]');

ALTER TABLE tables DROP COLUMN messages;
ALTER TABLE tables RENAME COLUMN affairs TO state;
-- Outside a room, `server` is 0 and `room` is the channel.
ALTER TABLE tables ADD COLUMN place TEXT NOT NULL DEFAULT 'room';

-- The browser hall has moved its messages out before this runs, and a bot never had any.
DROP TABLE postings;
DROP TABLE attachments;
DROP TABLE threads;
