package fakehub

import (
	"cmp"
	"net/http"

	"github.com/stretchr/testify/require"
)

// baseRoles gives what GitHub reports as the permission of each role.
var baseRoles = map[string]string{
	"admin": "admin", "maintain": "write", "write": "write", "triage": "read", "read": "read", "none": "none", "deleted": "",
}

// SetPermission gives a user the role admin, maintain, write, triage, read or none, or makes the account "deleted".
// Users start with read. gh is logged in as Owner, who starts as admin and needs write to look up a permission.
func (h *Hub) SetPermission(login, role string) {
	h.t.Helper()
	require.Contains(h.t, baseRoles, role, "no such role")
	h.locked(func() { h.permissions[login] = role })
}

func (h *Hub) permission(r *http.Request) (int, any) {
	login := r.PathValue("login")
	role := cmp.Or(h.permissions[login], "read")
	switch own := baseRoles[h.permissions[Owner]]; {
	case own != "write" && own != "admin":
		return problem(http.StatusForbidden, "Must have push access to view collaborator permission.")
	case role == "deleted":
		return problem(http.StatusNotFound, login+" is not a user")
	default:
		return http.StatusOK, object{"permission": baseRoles[role], "role_name": role, "user": object{"login": login, "type": "User"}}
	}
}
