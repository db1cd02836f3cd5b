package db

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSpendIsBookedOnceAndOnTheDayOfItsUse(t *testing.T) {
	d, err := Open(t.Context(), filepath.Join(t.TempDir(), "db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, d.Close()) })
	record := func(source, day string, tokens *int64, cost *float64) {
		require.NoError(t, d.Write(t.Context(), func(tx Tx) error {
			return tx.RecordSpend(t.Context(), Spend{SourceID: source, Day: day, InputTokens: tokens, OutputTokens: tokens, CostUSD: cost})
		}))
	}
	sum := func(day string) Sum {
		sum, err := d.SpendSum(t.Context(), SpendFilter{From: day, To: day})
		require.NoError(t, err)
		return sum
	}
	known := func(tokens int64, cost float64) Sum {
		return Sum{InputTokens: &tokens, OutputTokens: &tokens, CostUSD: &cost}
	}
	const monday, tuesday = "2030-01-07", "2030-01-08"
	assert.Equal(t, NoSpend(), sum(monday))

	record("idle", monday, new(int64), nil)
	record("night", monday, nil, nil)
	assert.Equal(t, Sum{TokensIncomplete: true, CostIncomplete: true}, sum(monday), "a zero beside an unknown is unknown")

	record("night", monday, new(int64(100)), nil)
	record("night", tuesday, new(int64(300)), nil)
	record("night", tuesday, new(int64(300)), nil)
	record("night", tuesday, nil, nil)
	assert.EqualValues(t, 400, sum(tuesday).Tokens())
	assert.Nil(t, sum(tuesday).CostUSD)

	record("night", tuesday, new(int64(400)), new(8.0))
	assert.Equal(t, known(100, 2), sum(monday))
	assert.Equal(t, known(300, 6), sum(tuesday))

	record("script", tuesday, nil, nil)
	partial := known(400, 8)
	partial.TokensIncomplete, partial.CostIncomplete = true, true
	assert.Equal(t, partial, sum(""))
}
