package github

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"switchyard/server/errs"
	"switchyard/server/proc"
)

const (
	publicHost = "github.com"
	sshTimeout = 5 * time.Second

	// No host or owner starts with a dash, so none can pass for a flag.
	hostPart   = `(\w[\w.-]*)`
	serverPart = `(?:[^/]*@)?` + hostPart + `(?::\d+)?/`
	repoPart   = `(\w[\w.-]*)/(\.*[\w-][\w.-]*?)`
	remoteEnd  = repoPart + `(?:\.git)?/*$`
)

// remoteForms each capture a host, an owner and a name.
var remoteForms = []struct {
	pattern *regexp.Regexp
	ssh     bool
}{
	{regexp.MustCompile(`(?i)^(?:https?|git)://` + serverPart + remoteEnd), false},
	{regexp.MustCompile(`(?i)^(?:ssh|git\+ssh|ssh\+git)://` + serverPart + remoteEnd), true},
	{regexp.MustCompile(`(?i)^(?:[^/]*@)?` + hostPart + `:/?` + remoteEnd), true},
}

// otherForges are known not to be GitHub. Any other host may be an Enterprise one.
var otherForges = []string{"gitlab.com", "bitbucket.org", "codeberg.org"}

var pullForm = regexp.MustCompile(`(?i)^(?:https?://)?` + serverPart + repoPart + `/pull/([1-9]\d{0,8})(?:\.diff|\.patch)?(?:[/?#]\S*)?$`)

// ParseRemote finds the repository behind a git remote's URL. It is false for a local path or another forge.
func ParseRemote(ctx context.Context, url string) (Repository, bool) {
	for _, form := range remoteForms {
		match := form.pattern.FindStringSubmatch(strings.TrimSpace(url))
		if match == nil {
			continue
		}
		host := match[1]
		if form.ssh && webHost(host) != publicHost {
			host = resolveAlias(ctx, host)
		}
		if host = webHost(host); !slices.Contains(otherForges, host) {
			return Repository{Host: host, Owner: match[2], Name: match[3]}, true
		}
	}
	return Repository{}, false
}

// ParsePullURL reads the address of a pull request, or of any of its tabs or comments.
func ParsePullURL(url string) (Repository, int, error) {
	if match := pullForm.FindStringSubmatch(strings.Trim(strings.TrimSpace(url), `<>"'`)); match != nil {
		if number, err := strconv.Atoi(match[4]); err == nil {
			return Repository{Host: webHost(match[1]), Owner: match[2], Name: match[3]}, number, nil
		}
	}
	// The input is not repeated, since it may hold a token.
	return Repository{}, 0, errs.Invalidf("That is not the address of a pull request. Paste one like https://github.com/OWNER/REPO/pull/12.")
}

func webHost(host string) string {
	host = strings.ToLower(host)
	if host == "www."+publicHost || host == "ssh."+publicHost {
		return publicHost
	}
	return host
}

// resolveAlias only reads ssh's configuration and connects to nothing. Without a working ssh a name is no alias.
func resolveAlias(ctx context.Context, alias string) string {
	settings, err := proc.Run(ctx, proc.Command{Path: "ssh", Args: []string{"-G", "--", alias}, Timeout: sshTimeout})
	if err != nil {
		return alias
	}
	for line := range strings.Lines(string(settings)) {
		if host, ok := strings.CutPrefix(line, "hostname "); ok {
			return strings.TrimSpace(host)
		}
	}
	return alias
}
