package ops

import (
	"os"

	"switchyard/server/client"
	"switchyard/server/home"
)

const serverFile = "server.json"

// Server is the process that serves a home.
type Server struct {
	PID     int    `json:"pid"`
	Version string `json:"version"`
	URL     string `json:"-"`
}

// NoteServer records this process as the home's server. It must come before the address is announced.
func NoteServer(h home.Home, version string) error {
	return home.WriteJSON(h.Path(serverFile), Server{PID: os.Getpid(), Version: version})
}

// runningServer fails with client.CodeNoServer when there is none. It does not need the server to answer.
func runningServer(h home.Home) (server Server, err error) {
	if server.URL, err = client.Address(h); err != nil {
		return Server{}, err
	}
	err = home.ReadJSON(h.Path(serverFile), &server)
	return server, err
}
