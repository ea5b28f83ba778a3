-- Every row but those of `meta` carries its server, so a server's data can be moved or erased alone.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,          -- the id of the interaction that opened it
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    stage TEXT NOT NULL,
    running INTEGER NOT NULL,        -- in play and not paused
    message INTEGER,                 -- the live copy of the table
    nudge INTEGER,                   -- the latest ping
    edition INTEGER NOT NULL,        -- counts the changes that the channel can see
    saved_at REAL NOT NULL,
    due REAL,
    state BLOB NOT NULL              -- JSON, in the format of `PRAGMA user_version`
);
CREATE UNIQUE INDEX one_unfinished_game ON tables (channel, kind) WHERE stage != 'over';
CREATE INDEX tables_by_due ON tables (due);
CREATE INDEX tables_by_guild ON tables (guild);
CREATE INDEX running_tables ON tables (guild) WHERE running;

-- Who is behind a table's player numbers. A forgotten person keeps only the number.
CREATE TABLE people (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    user INTEGER,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (table_id, player)
) WITHOUT ROWID;
CREATE INDEX people_by_user ON people (user);

-- What people typed or uploaded. Owner 0 is the table itself: those texts are public.
CREATE TABLE texts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    owner INTEGER NOT NULL,
    field TEXT NOT NULL,
    guild INTEGER NOT NULL,
    author INTEGER NOT NULL,         -- the owner, but for a text written to them
    value BLOB NOT NULL,             -- text, or a photo's bytes
    PRIMARY KEY (table_id, owner, field)
);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    guild INTEGER NOT NULL,
    reader INTEGER NOT NULL,         -- a player, or 0 for the channel
    event BLOB NOT NULL,             -- JSON, of player numbers only
    nonce TEXT NOT NULL,
    due REAL,                        -- NULL once retries are used up
    tries INTEGER NOT NULL DEFAULT 0,
    leases INTEGER NOT NULL DEFAULT 0,
    parts TEXT NOT NULL DEFAULT '[]' -- JSON: how many lines each message of it held, so far
);
CREATE INDEX outbox_by_table ON outbox (table_id);
CREATE INDEX outbox_by_due ON outbox (due);

CREATE TABLE readers (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    language TEXT,                   -- their own choice, if they made one
    dm_channel INTEGER,
    PRIMARY KEY (user, guild)
) WITHOUT ROWID;

-- Outlives its table, so that next year's draw can avoid it.
CREATE TABLE pairs (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    giver INTEGER NOT NULL,
    receiver INTEGER NOT NULL,
    expires REAL NOT NULL,
    PRIMARY KEY (guild, kind, giver, receiver)
) WITHOUT ROWID;

CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
