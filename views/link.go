package views

import (
	"net/url"
	"strings"
)

// link builds a path from escaped segments. After a "?" the remaining parts are names and values of the query.
func link(parts ...string) string {
	var path strings.Builder
	query := url.Values{}
	for i, part := range parts {
		if part == "?" {
			for pairs := parts[i+1:]; len(pairs) >= 2; pairs = pairs[2:] {
				query.Set(pairs[0], pairs[1])
			}
			return path.String() + "?" + query.Encode()
		}
		path.WriteString("/" + url.PathEscape(part))
	}
	return path.String()
}

// BoardURL is the address of a project's board, or of the one for all projects.
func BoardURL(projectID string) string {
	if projectID == "" {
		return "/board"
	}
	return link("projects", projectID)
}

// TicketURL is the address of a ticket, on one of its tabs or on the one that suits its state.
func TicketURL(key, tab string) string {
	if tab == "" {
		return link("tickets", key)
	}
	return link("tickets", key, "?", "tab", tab)
}

func settingsURL(projectID string) string {
	if projectID == "" {
		return "/settings"
	}
	return link("projects", projectID, "settings")
}
