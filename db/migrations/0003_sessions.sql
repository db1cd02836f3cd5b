-- A signed-in browser. Only the hash of its cookie is kept, so a copy of the database signs nobody in.
CREATE TABLE sessions (
    hash       TEXT PRIMARY KEY,
    expires_at INTEGER NOT NULL -- Unix seconds
) STRICT;
