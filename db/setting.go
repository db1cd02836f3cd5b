package db

import (
	"context"
	"encoding/json"

	"github.com/uptrace/bun"
)

// MachineScope holds the settings that belong to no project. Any other scope is a project's id.
const MachineScope = ""

type setting struct {
	bun.BaseModel `bun:"table:settings"`

	Scope string `bun:",pk"`
	Key   string `bun:",pk"`
	Value string
}

// Settings gives the values that are set in a scope, by key.
func (r Reader) Settings(ctx context.Context, scope string) (map[string]json.RawMessage, error) {
	rows, err := many[setting](ctx, r.conn.NewSelect().Where("scope = ?", scope), "the settings")
	if err != nil {
		return nil, err
	}
	values := make(map[string]json.RawMessage, len(rows))
	for _, row := range rows {
		values[row.Key] = json.RawMessage(row.Value)
	}
	return values, nil
}

// PutSettings sets each key to its value. A nil value removes the key.
func (t Tx) PutSettings(ctx context.Context, scope string, values map[string]json.RawMessage) error {
	for key, value := range values {
		row := &setting{Scope: scope, Key: key, Value: string(value)}
		var change statement = t.conn.NewInsert().Model(row).On("CONFLICT (scope, key) DO UPDATE").Set("value = EXCLUDED.value")
		if value == nil {
			change = t.conn.NewDelete().Model(row).WherePK()
		}
		if err := exec(ctx, change, "save the setting "+key); err != nil {
			return err
		}
	}
	return nil
}
