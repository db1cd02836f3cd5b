package web_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/web"
)

func TestTheDocumentListsExactlyTheRoutes(t *testing.T) {
	t.Parallel()
	var served []string
	for _, route := range web.New(t.Context(), web.Services{}).Routes() {
		if route.Method != http.MethodHead && (strings.HasPrefix(route.Path, apiRoot) || route.Path == "/healthz") {
			served = append(served, route.Method+" "+regexp.MustCompile(`:(\w+)`).ReplaceAllString(route.Path, "{$1}"))
		}
	}
	assert.ElementsMatch(t, served, slices.Collect(maps.Keys(theContract(t).operations)))
}

func TestTheDocumentNamesEveryActionAndState(t *testing.T) {
	t.Parallel()
	schemas := theContract(t).Components.Schemas
	assert.Equal(t, fmt.Sprint(delivery.Actions), fmt.Sprint(schemas["Action"].Value.Enum))
	assert.Equal(t, fmt.Sprint(board.States), fmt.Sprint(schemas["TicketState"].Value.Enum))
}

func TestTheDocumentIsValidAndServedInBothForms(t *testing.T) {
	s := openShop(t)
	written, err := os.ReadFile("openapi.yaml")
	require.NoError(t, err)
	assert.Equal(t, string(written), s.Do(http.MethodGet, "/openapi.yaml", nil).Body)

	var forms []string
	for _, text := range []string{string(written), s.Do(http.MethodGet, "/openapi.json", nil).Body} {
		document, err := openapi3.NewLoader().LoadFromData([]byte(text))
		require.NoError(t, err)
		require.NoError(t, document.Validate(t.Context()))
		encoded, err := json.Marshal(document)
		require.NoError(t, err)
		forms = append(forms, string(encoded))
	}
	assert.JSONEq(t, forms[0], forms[1])
}

func TestAnAnswerThatStraysFromTheDocumentIsNoticed(t *testing.T) {
	t.Parallel()
	schema := theContract(t).Components.Schemas["State"]
	const state = `{"host": "h", "running": [], "problems": [], "blocked": %s}`
	require.NoError(t, conforms(schema, fmt.Sprintf(state, `[{"ticket_id": "", "name": "", "reason": "", "message": ""}]`)))
	for _, blocked := range []string{`null`, `[{"ticket_id": ""}]`, `[{"ticket_id": "", "name": "", "reason": "", "message": "", "more": 1}]`} {
		assert.Error(t, conforms(schema, fmt.Sprintf(state, blocked)), blocked)
	}
}
