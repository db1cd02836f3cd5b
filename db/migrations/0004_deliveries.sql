CREATE TABLE deliveries (
    id                     TEXT PRIMARY KEY,
    project_id             TEXT NOT NULL,
    project_path           TEXT NOT NULL,
    rail_index             INTEGER NOT NULL,
    revision               INTEGER NOT NULL,
    ticket_ids             TEXT NOT NULL,
    scope                  TEXT NOT NULL,
    mode                   TEXT NOT NULL,
    auto_pending           INTEGER NOT NULL,
    base_branch            TEXT NOT NULL,
    branch                 TEXT NOT NULL,
    implementation_outcome TEXT NOT NULL,
    delivery_outcome       TEXT NOT NULL,
    decision               TEXT NOT NULL,
    pr_state               TEXT NOT NULL,
    status_code            TEXT NOT NULL,
    status_detail          TEXT NOT NULL,
    delivery_sha           TEXT NOT NULL,
    merge_sha              TEXT NOT NULL,
    verified_sha           TEXT NOT NULL,
    pr_url                 TEXT NOT NULL,
    pr_number              INTEGER NOT NULL,
    pr_draft               INTEGER NOT NULL,
    pushed                 TEXT,
    supersedes_delivery_id TEXT NOT NULL,
    is_continuation        INTEGER NOT NULL,
    linked                 INTEGER NOT NULL,
    undoable               INTEGER NOT NULL,
    operation              TEXT NOT NULL,
    operation_token        TEXT NOT NULL,
    operation_step         TEXT NOT NULL,
    operation_started_at   TEXT,
    intent                 TEXT NOT NULL,
    plan                   TEXT,
    units                  TEXT NOT NULL,
    trouble                TEXT,
    warnings               TEXT,
    cleanup                TEXT NOT NULL,
    cleanup_warnings       TEXT,
    origin_surface         TEXT NOT NULL,
    origin_conversation_id TEXT NOT NULL,
    created_at             TEXT NOT NULL,
    settled_at             TEXT,
    ended_at               TEXT,
    CHECK ((ended_at IS NOT NULL) = (decision IN ('completed', 'merged', 'discarded', 'superseded')))
) STRICT;
CREATE UNIQUE INDEX deliveries_open_rail ON deliveries (project_id, rail_index) WHERE ended_at IS NULL;
CREATE INDEX deliveries_cleanup ON deliveries (project_id) WHERE cleanup != '';

-- A ticket's newest row names its owner. held marks the one open delivery that it is in.
CREATE TABLE delivery_tickets (
    seq         INTEGER PRIMARY KEY AUTOINCREMENT,
    delivery_id TEXT NOT NULL REFERENCES deliveries,
    ticket_id   TEXT NOT NULL,
    held        INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX delivery_tickets_held ON delivery_tickets (ticket_id) WHERE held;
CREATE INDEX delivery_tickets_ticket ON delivery_tickets (ticket_id, seq);
CREATE INDEX delivery_tickets_delivery ON delivery_tickets (delivery_id);

-- The outbox of status changes. A row is deleted once it is in the ticket's file.
CREATE TABLE ticket_effects (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    delivery_id  TEXT REFERENCES deliveries,
    ticket_id    TEXT NOT NULL,
    event        TEXT NOT NULL,
    failure      TEXT NOT NULL,
    absent_since TEXT
) STRICT;

CREATE TABLE runs (
    id             TEXT PRIMARY KEY,
    project_id     TEXT NOT NULL,
    delivery_id    TEXT REFERENCES deliveries,
    ticket_ids     TEXT NOT NULL,
    agent          TEXT NOT NULL,
    state          TEXT NOT NULL,
    wait           TEXT,
    wait_until     TEXT,
    forced         INTEGER NOT NULL,
    stop_requested INTEGER NOT NULL,
    resume_mode    TEXT NOT NULL,
    messages       TEXT,
    worker_id      TEXT NOT NULL,
    capture        INTEGER NOT NULL,
    occurrence     TEXT NOT NULL,
    unheeded       INTEGER NOT NULL,
    handoffs       INTEGER NOT NULL,
    crashes        INTEGER NOT NULL,
    result         TEXT NOT NULL,
    created_at     TEXT NOT NULL,
    ended_at       TEXT
) STRICT;
CREATE INDEX runs_open ON runs (id) WHERE state != 'ended';
CREATE INDEX runs_unheeded ON runs (id) WHERE unheeded;

CREATE TABLE run_tickets (
    ticket_id TEXT NOT NULL,
    run_id    TEXT NOT NULL REFERENCES runs,
    PRIMARY KEY (ticket_id, run_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE workers (
    id            TEXT PRIMARY KEY,
    run_id        TEXT NOT NULL REFERENCES runs,
    agent         TEXT NOT NULL,
    harness       TEXT NOT NULL,
    dir           TEXT NOT NULL,
    session_id    TEXT NOT NULL,
    resumed       INTEGER NOT NULL,
    sandboxed     INTEGER NOT NULL,
    told          INTEGER NOT NULL,
    prompted      INTEGER NOT NULL,
    ending        TEXT NOT NULL,
    input_tokens  INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    cost_usd      REAL,
    started_at    TEXT NOT NULL,
    ended_at      TEXT
) STRICT;
CREATE INDEX workers_run ON workers (run_id);
