-- The version of a table's state, and of the events that it owes. See engine/upgrades.py.
ALTER TABLE tables ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
-- Since when the table cannot be decoded or settled.
ALTER TABLE tables ADD COLUMN broken_since REAL;
ALTER TABLE tables RENAME COLUMN edition TO revision;

-- The token in the big screen's link, and once the game is over, when the link stops working.
ALTER TABLE tables ADD COLUMN screen TEXT;
ALTER TABLE tables ADD COLUMN screen_until REAL;
CREATE INDEX tables_with_a_screen ON tables (guild) WHERE screen IS NOT NULL;

-- The threads of a game that splits into rooms. Room 0 is the table's own row.
CREATE TABLE rooms (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    room INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER,
    nudge INTEGER,
    revision INTEGER NOT NULL,
    PRIMARY KEY (table_id, room)
) WITHOUT ROWID;
CREATE INDEX rooms_by_channel ON rooms (channel);
ALTER TABLE outbox ADD COLUMN room INTEGER NOT NULL DEFAULT 0;

-- The time zone in which a host last gave a date.
ALTER TABLE readers ADD COLUMN zone TEXT;

-- The last party of each kind, for the next one to take over.
CREATE TABLE setups (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    version INTEGER NOT NULL,
    state BLOB NOT NULL,             -- an empty table with its settings, as in `tables`
    texts TEXT NOT NULL,             -- JSON: its kind of gift, budget and regions
    expires REAL NOT NULL,
    PRIMARY KEY (guild, kind)
) WITHOUT ROWID;
CREATE TABLE households (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    household INTEGER NOT NULL,
    user INTEGER NOT NULL,
    PRIMARY KEY (guild, kind, household, user),
    FOREIGN KEY (guild, kind) REFERENCES setups ON DELETE CASCADE
) WITHOUT ROWID;

-- Pairs are avoided whatever the kind of party. `santa` marks those of an ordinary gift.
CREATE TABLE past_pairs (
    guild INTEGER NOT NULL,
    giver INTEGER NOT NULL,
    receiver INTEGER NOT NULL,
    santa INTEGER NOT NULL,
    expires REAL NOT NULL,
    PRIMARY KEY (guild, giver, receiver)
) WITHOUT ROWID;
INSERT OR REPLACE INTO past_pairs SELECT guild, giver, receiver, 0, expires FROM pairs;
DROP TABLE pairs;
ALTER TABLE past_pairs RENAME TO pairs
