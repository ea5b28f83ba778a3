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
DELETE FROM outbox WHERE CAST(event AS TEXT) LIKE '%"DrawDue"%'
