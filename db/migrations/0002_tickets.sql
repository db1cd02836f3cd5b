-- A store that is no longer polled keeps its rows, so adding it again loses neither texts nor holds.
CREATE TABLE stores (
    dir    TEXT PRIMARY KEY,
    polled INTEGER NOT NULL,
    listed INTEGER NOT NULL DEFAULT 0 -- has ever been listed; the first listing holds armed tickets
) STRICT;

-- An index of the ticket files. Of two files with one ULID, the lower id keeps it as its key.
CREATE TABLE tickets (
    id          INTEGER PRIMARY KEY,
    store       TEXT NOT NULL REFERENCES stores (dir),
    frontmatter TEXT NOT NULL CHECK (json_valid(frontmatter)),
    stamp       TEXT NOT NULL,
    version     TEXT NOT NULL,
    former_key  TEXT NOT NULL,
    held        INTEGER NOT NULL,
    lost        INTEGER NOT NULL, -- its whole store vanished
    text        BLOB              -- last, so that loading the other columns never reads it
) STRICT;

CREATE INDEX tickets_by_store ON tickets (store);

CREATE VIRTUAL TABLE ticket_search USING fts5 (
    words, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);

CREATE TABLE deleted_tickets (
    key        TEXT PRIMARY KEY,
    store      TEXT NOT NULL REFERENCES stores (dir),
    path       TEXT NOT NULL,
    slug       TEXT NOT NULL,
    name       TEXT NOT NULL,
    deleted_at INTEGER NOT NULL, -- Unix milliseconds
    text       BLOB
) STRICT;
