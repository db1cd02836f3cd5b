-- A comment stays with the generation that it was written on, and shows on every one that follows from it.
CREATE TABLE comments (
    id           TEXT PRIMARY KEY,
    delivery_id  TEXT NOT NULL REFERENCES deliveries,
    ticket_id    TEXT NOT NULL,
    author       TEXT NOT NULL,
    text         TEXT NOT NULL,
    path         TEXT NOT NULL,
    side         TEXT NOT NULL CHECK (side IN ('old', 'new')),
    tree         TEXT NOT NULL,
    line         INTEGER NOT NULL,
    code         TEXT NOT NULL,
    surroundings TEXT NOT NULL,
    sent_in      TEXT REFERENCES deliveries,
    created_at   TEXT NOT NULL
) STRICT;
CREATE INDEX comments_delivery ON comments (delivery_id);

-- The generations that began with a review of the one before.
CREATE TABLE reviews (
    next_id TEXT PRIMARY KEY REFERENCES deliveries
) STRICT, WITHOUT ROWID;

-- A mark is the hash of one file's change. first_id is the generation that the others followed from.
CREATE TABLE viewed_marks (
    first_id TEXT NOT NULL REFERENCES deliveries,
    mark     TEXT NOT NULL,
    PRIMARY KEY (first_id, mark)
) STRICT, WITHOUT ROWID;
