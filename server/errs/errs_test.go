package errs_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
)

func TestAWrappedErrorKeepsItsKindAndSentence(t *testing.T) {
	wrapped := fmt.Errorf("open the board: %w", errs.NotFoundf("There is no project %q.", "shop"))
	assert.Equal(t, &errs.Error{Kind: errs.NotFound, Code: "not_found", Message: `There is no project "shop".`}, errs.From(wrapped))
	assert.True(t, errs.Is(wrapped, "not_found"))
	assert.False(t, errs.Is(wrapped, "invalid_input"))
}

func TestAnyOtherFailureIsInternalAndNilIsNone(t *testing.T) {
	assert.Equal(t, &errs.Error{Kind: errs.Internal, Code: "internal", Message: "disk full"}, errs.From(errors.New("disk full")))
	assert.Nil(t, errs.From(nil))
	assert.False(t, errs.Is(nil, "internal"))
}

func TestAReasonNarrowsACopy(t *testing.T) {
	refusal := errs.Refusal("setup_failed", errs.Args{"command": "npm ci"})
	narrowed := refusal.Because("timed_out")
	assert.Empty(t, refusal.Reason)
	assert.Equal(t, errs.Refused, narrowed.Kind)
	assert.ErrorContains(t, narrowed, "setup_failed timed_out")

	encoded, err := json.Marshal(narrowed)
	require.NoError(t, err)
	assert.JSONEq(t, `{"code": "setup_failed", "reason": "timed_out", "args": {"command": "npm ci"}}`, string(encoded))
}
