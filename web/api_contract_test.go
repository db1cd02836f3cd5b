package web_test

import (
	"encoding/json"
	"io"
	"maps"
	"mime"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

const apiRoot = "/api/v1"

// contract is the OpenAPI document with every object closed, so that a field which it lacks fails a test.
type contract struct {
	*openapi3.T
	routes *http.ServeMux
	// operations are by "METHOD /whole/path".
	operations map[string]*openapi3.Operation
}

var loadContract = sync.OnceValues(func() (*contract, error) {
	document, err := openapi3.NewLoader().LoadFromFile("openapi.yaml")
	if err != nil {
		return nil, err
	}
	c := &contract{T: document, routes: http.NewServeMux(), operations: map[string]*openapi3.Operation{}}
	for path, item := range document.Paths.Map() {
		if item.Servers == nil {
			path = apiRoot + path
		}
		for method, operation := range item.Operations() {
			c.operations[method+" "+path] = operation
			c.routes.Handle(method+" "+path, http.NotFoundHandler())
			closeObjects(bodySchema(operation))
			for _, response := range operation.Responses.Map() {
				closeObjects(jsonSchema(response.Value.Content))
			}
		}
	}
	closeObjects(document.Components.Schemas["Change"])
	return c, nil
})

func theContract(t *testing.T) *contract {
	t.Helper()
	c, err := loadContract()
	require.NoError(t, err)
	return c
}

func jsonSchema(content openapi3.Content) *openapi3.SchemaRef {
	if media := content["application/json"]; media != nil {
		return media.Schema
	}
	return nil
}

func bodySchema(operation *openapi3.Operation) *openapi3.SchemaRef {
	if operation.RequestBody == nil {
		return nil
	}
	return jsonSchema(operation.RequestBody.Value.Content)
}

func closeObjects(ref *openapi3.SchemaRef) {
	if ref == nil {
		return
	}
	schema := ref.Value
	for _, part := range schema.AllOf {
		maps.Copy(schema.Properties, part.Value.Properties)
	}
	schema.AllOf = nil
	if len(schema.Properties) > 0 {
		schema.AdditionalProperties.Has = new(false)
	}
	inner := openapi3.SchemaRefs{schema.Items, schema.AdditionalProperties.Schema}
	for _, each := range slices.Concat(inner, schema.OneOf, slices.Collect(maps.Values(schema.Properties))) {
		closeObjects(each)
	}
}

// hold checks an answer against the document, and the request too if it was accepted.
func (c *contract) hold(t *testing.T, request *http.Request, reply testkit.Reply) {
	t.Helper()
	_, route := c.routes.Handler(request)
	operation := c.operations[route]
	if operation == nil {
		assert.Equal(t, http.StatusNotFound, reply.Status, "%s %s is not in the document", request.Method, request.URL.Path)
		assert.NoError(t, conforms(c.Components.Schemas["Error"], reply.Body))
		return
	}
	response := operation.Responses.Status(reply.Status)
	if response == nil && reply.Status >= http.StatusBadRequest {
		response = operation.Responses.Default()
	}
	require.NotNil(t, response, "%s answered %d", route, reply.Status)
	kind, _, _ := mime.ParseMediaType(reply.Header.Get("Content-Type"))
	require.Contains(t, response.Value.Content, kind, "%s answered %.300s", route, reply.Body)
	if schema := jsonSchema(response.Value.Content); schema != nil {
		require.NoError(t, conforms(schema, reply.Body), "the answer of %s", route)
	}
	if schema := bodySchema(operation); schema != nil && reply.Status < http.StatusBadRequest {
		body, err := request.GetBody()
		require.NoError(t, err)
		sent := testkit.JSON{}
		text, err := io.ReadAll(body)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(text, &sent))
		delete(sent, "origin")
		require.NoError(t, schema.Value.VisitJSON(map[string]any(sent)), "the body of %s", route)
	}
}

func conforms(schema *openapi3.SchemaRef, text string) error {
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return err
	}
	return schema.Value.VisitJSON(value)
}

// each visits the operations under the API's root, with their paths from there.
func (c *contract) each(visit func(method, path string, operation *openapi3.Operation)) {
	for _, route := range slices.Sorted(maps.Keys(c.operations)) {
		if method, path, found := strings.Cut(route, " "+apiRoot); found {
			visit(method, path, c.operations[route])
		}
	}
}
