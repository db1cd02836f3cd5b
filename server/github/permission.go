package github

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
)

// deletedUser is the account to which GitHub credits what deleted ones wrote.
const deletedUser = "ghost"

// personLogin leaves out apps, whose logins end in [bot], and whatever would change the path of a request.
var personLogin = regexp.MustCompile(`^\w[\w-]*$`)

// CanWrite reports whether a person has write, maintain or admin permission in the pull request's repository.
// It is false for a deleted account or an app, and when GitHub will not tell the caller.
func (c *Client) CanWrite(ctx context.Context, url, login string) (bool, error) {
	repo, _, err := ParsePullURL(url)
	if err != nil {
		return false, err
	}
	if login == deletedUser || !personLogin.MatchString(login) {
		return false, nil
	}
	var found struct {
		// Permission is admin, write, read or none. Maintain and custom roles appear as the one that they build on.
		Permission string
		User       struct{ Type string }
	}
	err = c.read(ctx, &found, restArgs(repo, "collaborators/"+login+"/permission")...)
	switch status := httpStatus(err); {
	case status == http.StatusForbidden || status == http.StatusNotFound:
		return false, nil
	case err != nil:
		return false, fmt.Errorf("look up the permission of %s: %w", login, err)
	default:
		return found.User.Type != "Bot" && (found.Permission == "write" || found.Permission == "admin"), nil
	}
}
