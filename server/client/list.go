package client

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
)

// List reads every page of a list, whose items the answers hold under name.
func List[T any](ctx context.Context, c Client, path, name string, filter url.Values) ([]T, error) {
	query := url.Values{"limit": {"1000"}}
	maps.Copy(query, filter)
	for all := []T{}; ; {
		var page map[string]json.RawMessage
		if _, err := c.Get(ctx, path+"?"+query.Encode(), &page); err != nil {
			return nil, err
		}
		var items []T
		if err := json.Unmarshal(page[name], &items); err != nil {
			return nil, fmt.Errorf("read the list of %s: %w", name, err)
		}
		all = append(all, items...)
		var next string
		if json.Unmarshal(page["next_cursor"], &next) == nil && next != "" {
			query.Set("cursor", next)
			continue
		}
		return all, nil
	}
}
