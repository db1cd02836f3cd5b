-- What one worker or chat turn used on one local day. NULL is unknown.
CREATE TABLE spend (
    source_id     TEXT NOT NULL,
    day           TEXT NOT NULL,
    run_id        TEXT REFERENCES runs,
    project_id    TEXT NOT NULL,
    agent         TEXT NOT NULL,
    input_tokens  INTEGER,
    output_tokens INTEGER,
    cost_usd      REAL,
    PRIMARY KEY (source_id, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX spend_day ON spend (day);
CREATE INDEX spend_run ON spend (run_id);

-- Earlier workers have only their sessions' running totals.
INSERT INTO spend (source_id, day, run_id, project_id, agent)
SELECT workers.id, date(started_at, 'localtime'), run_id, project_id, workers.agent
FROM workers JOIN runs ON runs.id = run_id WHERE ending != 'never_started';

ALTER TABLE workers ADD COLUMN worked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;
