package auth

import (
	"regexp"
	"strings"
)

// Any port is accepted, because an SSH forward changes it.
var localHost = regexp.MustCompile(`^(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?$`)

// LocalHost reports whether a Host header names this machine. Any other name may be a site whose DNS points here.
func LocalHost(hostHeader string) bool { return localHost.MatchString(strings.ToLower(hostHeader)) }

// SameOrigin reports whether an Origin header names the very address that was asked, port included. An empty one does not.
func SameOrigin(origin, hostHeader string) bool {
	return LocalHost(hostHeader) && strings.EqualFold(origin, "http://"+hostHeader)
}
