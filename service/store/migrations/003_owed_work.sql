-- Format 3 changes the stored states. See engine/upgrades.py.

-- The message could not be made, or Discord rejected it.
ALTER TABLE outbox ADD COLUMN faulty INTEGER NOT NULL DEFAULT 0;
-- Until it is due, later messages to its channel go past it.
ALTER TABLE outbox ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;
-- The game has been told that this DM did not arrive.
ALTER TABLE outbox ADD COLUMN reported INTEGER NOT NULL DEFAULT 0;
-- Retries no longer run out.
UPDATE outbox SET due = 0 WHERE due IS NULL;

-- The clock makes the draw that a party's state calls for.
DELETE FROM outbox WHERE CAST(event AS TEXT) LIKE '%"DrawDue"%';

-- Someone without Discord has a `user` below zero. If they have no device, this user acts for them.
ALTER TABLE people ADD COLUMN carer INTEGER;
CREATE INDEX people_by_carer ON people (carer) WHERE carer IS NOT NULL;

-- JSON: the e-mail address of a guest by link, and whether they have confirmed it.
ALTER TABLE people ADD COLUMN mailbox TEXT;
ALTER TABLE outbox ADD COLUMN by_mail INTEGER NOT NULL DEFAULT 0;

-- Addresses that want no more mail. They belong to no server.
CREATE TABLE mail_stops (digest TEXT PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;

-- Someone without Discord has a new id at each party, so next year's draw knows them by name.
CREATE TABLE past_guests (
    guild INTEGER NOT NULL,          -- below zero without Discord, here as everywhere
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    expires REAL NOT NULL,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;

-- After `Play again`, a guest's own link stands here once for each party.
CREATE TABLE links (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    digest TEXT NOT NULL,            -- SHA-256 of the link's token
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,              -- join, invitation, own or confirmation
    player INTEGER NOT NULL,
    token TEXT NOT NULL,             -- of the join link alone, which hosts can look up again
    ended_at REAL,                   -- when an invitation was used, or a host ended an own link
    ended_by INTEGER NOT NULL,
    salt TEXT NOT NULL,              -- from which, with the key file, its token can be made again
    by_mail INTEGER NOT NULL,
    PRIMARY KEY (table_id, digest)
) WITHOUT ROWID;

-- A party's latest announcements, for its guests' pages.
CREATE TABLE news (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    at REAL NOT NULL,
    event BLOB NOT NULL,             -- JSON, of player numbers only
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID
