package client

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"syscall"

	"switchyard/server/errs"
	"switchyard/server/home"
)

// CodeNoServer is the error of a home whose server is not running.
const CodeNoServer = "no_server"

// Announce saves the server's URL in a file that stays locked until withdraw, or until the process ends. The file is
// locked before it gets its name, so a locked address is never an earlier server's.
func Announce(h home.Home, url string) (withdraw func() error, err error) {
	file, err := os.OpenFile(h.Address()+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil, fmt.Errorf("save the server's address: %w", err)
	}
	if _, err = file.WriteString(url + "\n"); err == nil {
		err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX)
	}
	if err == nil {
		err = os.Rename(file.Name(), h.Address())
	}
	if err != nil {
		return nil, fmt.Errorf("save the server's address: %w", errors.Join(err, file.Close()))
	}
	return file.Close, nil
}

// Address gives the URL of the home's running server. Once a server has ended, any program may take its port, and
// must not be sent the token.
func Address(h home.Home) (string, error) {
	none := errs.New(errs.Refused, CodeNoServer, "No server is running for %s. Start one with `switchyard` or `switchyard serve`.", h)
	file, err := os.Open(h.Address())
	if errors.Is(err, fs.ErrNotExist) {
		return "", none
	}
	if err != nil {
		return "", fmt.Errorf("read the server's address: %w", err)
	}
	defer file.Close()
	switch err := syscall.Flock(int(file.Fd()), syscall.LOCK_SH|syscall.LOCK_NB); {
	case err == nil:
		return "", none
	case !errors.Is(err, syscall.EWOULDBLOCK):
		return "", fmt.Errorf("check that the server is running: %w", err)
	}
	url, err := io.ReadAll(file)
	if err != nil {
		return "", fmt.Errorf("read the server's address: %w", err)
	}
	return strings.TrimSpace(string(url)), nil
}
