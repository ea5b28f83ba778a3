-- Format 3 changes the stored states. See engine/upgrades.py.
SELECT 1
