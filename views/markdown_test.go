package views_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/views"
)

func TestUntrustedMarkdownRunsAndFetchesNothing(t *testing.T) {
	for source, want := range map[string]string{
		"<script>alert(1)</script>":              "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"Use a Vec<T> here":                      "<p>Use a Vec&lt;T&gt; here</p>",
		"![plan](https://example.com/a.png)":     `<p><a href="https://example.com/a.png">plan</a></p>`,
		"[x](javascript:alert(1))":               `<p><a href="">x</a></p>`,
		"[x](JaVa&#115;cript:alert(1))":          `<p><a href="">x</a></p>`,
		"<javascript:alert(1)>":                  `<p><a href="">javascript:alert(1)</a></p>`,
		"# Title":                                "<h3>Title</h3>",
		"```\"><img src=x>\ncode\n```":           "<pre><code class=\"language-&quot;&gt;&lt;img\">code\n</code></pre>",
		`[x](/a "\" hx-post=\"/tickets/1/stop")`: `<p><a href="/a" title="&quot; hx-post=&quot;/tickets/1/stop">x</a></p>`,
	} {
		var html strings.Builder
		require.NoError(t, views.Markdown(source).Render(t.Context(), &html))
		assert.Equal(t, want, strings.TrimSpace(html.String()), source)
	}
}
