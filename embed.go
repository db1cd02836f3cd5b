// Package switchyard holds the built assets that the binary serves.
package switchyard

import "embed"

// Static holds static/dist, which `make generate` builds from static/src.
//
//go:embed static/dist
var Static embed.FS
