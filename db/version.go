package db

import (
	"context"
	"fmt"
	"io/fs"
	"os"
)

// Version gives the format of the database at path and the one that this program writes. It changes no file.
func Version(ctx context.Context, path string) (found, current int, err error) {
	names, err := fs.Glob(migrationFiles, "migrations/*.sql")
	if err != nil {
		return 0, 0, fmt.Errorf("list migrations: %w", err)
	}
	options := "mode=ro"
	// Even a reader would create the log's two files. Where there is no log, the database alone is the truth.
	if _, err := os.Stat(path + "-wal"); err != nil {
		options += "&immutable=1"
	}
	conn, err := connect(path, 1, options)
	if err != nil {
		return 0, 0, err
	}
	defer conn.Close()
	if err := conn.QueryRowContext(ctx, "PRAGMA user_version").Scan(&found); err != nil {
		return 0, 0, fmt.Errorf("read the version of %s: %w", path, err)
	}
	return found, len(names), nil
}
