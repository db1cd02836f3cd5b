CREATE TABLE conversations (
    id         TEXT PRIMARY KEY,
    project_id TEXT NOT NULL,
    title      TEXT NOT NULL,
    agent      TEXT NOT NULL,
    level      TEXT NOT NULL,
    session_id TEXT NOT NULL,
    in_turn    INTEGER NOT NULL,
    updated_at TEXT NOT NULL
) STRICT;

CREATE TABLE chat_messages (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    kind            TEXT NOT NULL,
    text            TEXT NOT NULL DEFAULT '',
    tool            TEXT NOT NULL DEFAULT '',
    result          TEXT,
    failed          INTEGER NOT NULL DEFAULT 0,
    delivery_id     TEXT NOT NULL DEFAULT '',
    problem         TEXT
) STRICT;
CREATE INDEX chat_messages_conversation ON chat_messages (conversation_id, id);

-- The conversation that armed a ticket which has not launched yet.
CREATE TABLE chat_starts (
    ticket_id       TEXT PRIMARY KEY,
    conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE
) STRICT;

CREATE TABLE background_commands (
    id         TEXT PRIMARY KEY,
    project_id TEXT NOT NULL,
    command    TEXT NOT NULL,
    state      TEXT NOT NULL,
    exit_code  INTEGER NOT NULL,
    started_at TEXT NOT NULL
) STRICT;
