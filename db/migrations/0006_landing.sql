ALTER TABLE deliveries ADD COLUMN checks TEXT;
ALTER TABLE deliveries ADD COLUMN approval TEXT;
ALTER TABLE deliveries ADD COLUMN rounds TEXT NOT NULL DEFAULT '{}';
CREATE INDEX deliveries_linked ON deliveries (id) WHERE linked;
