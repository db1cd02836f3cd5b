package web_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/server/testkit"
)

func TestSpendHasChatTurnsOnceAndSaysWhatIsUnknown(t *testing.T) {
	s := openTalk(t)
	assert.EqualValues(t, 0, s.Get("/spend").At("total.input_tokens"))
	ticket, _ := s.reviewed("Soup", "echo > soup.txt")
	spend := s.Get("/tickets/" + ticket + "/spend")
	assert.Equal(t, []string{"false"}, column(spend, "runs", "open"))
	assert.Nil(t, spend.At("spend.input_tokens"))

	s.model.On("Hello", testkit.Say("Good day."))
	s.model.On("Goodbye", testkit.Say("Farewell."))
	c := s.begin("claude", "operate", "Hello")
	c.shows("Good day")
	c.rests()
	c.say("Goodbye")
	c.shows("Farewell")
	c.rests()
	report := s.Get(s.project + "/spend?days=2")
	assert.Len(t, report.At("days"), 2)
	assert.EqualValues(t, 2*testkit.ReplyInputTokens, report.At("chat.input_tokens"))
	assert.Equal(t, report.At("chat.estimated_cost_usd"), report.At("total.estimated_cost_usd"))
	assert.Equal(t, []any{false, true}, []any{report.At("chat.cost_incomplete"), report.At("total.cost_incomplete")})
	assert.Equal(t, []string{"Soup"}, column(report, "tickets", "name"))

	for _, days := range []string{"0", "367", "week", "99999999999999999999"} {
		refused(t, s.Do(http.MethodGet, "/spend?days="+days, nil), http.StatusBadRequest, "invalid_input", "1 to 366", days)
	}
}
