-- The name that each server knows a person by, under the server's id. It stands in `people` so that
-- erasing a person has no further table to rewrite.
ALTER TABLE people ADD COLUMN server_names TEXT NOT NULL DEFAULT '{}'; -- JSON
