package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"time"

	"switchyard/server/home"
	"switchyard/server/proc"
)

const (
	kittyBundle   = "/Applications/kitty.app/Contents/MacOS/kitty"
	kittyPID      = "{kitty_pid}"
	kittyPatience = 8 * time.Second
)

var listenOn = regexp.MustCompile(`(?m)^[ \t]*listen_on[ \t]+(.*\S)`)

// Kitty is a terminal that runs a program as its own child when asked through a socket.
type Kitty struct {
	Program string
	Sockets []string
}

// findKitty reads kitty.conf, since launchd's jobs do not get the KITTY_LISTEN_ON that kitty gives its own children.
func findKitty(variable func(string) string) Kitty {
	program, err := proc.Find("kitty")
	if err != nil {
		program = kittyBundle
	}
	config := cmp.Or(variable("XDG_CONFIG_HOME"), filepath.Join(variable("HOME"), ".config"))
	config = cmp.Or(variable("KITTY_CONFIG_DIRECTORY"), filepath.Join(config, "kitty"))
	text, _ := home.ReadText(filepath.Join(config, "kitty.conf")) // Without the file, kitty does not listen.
	return Kitty{Program: program, Sockets: kittySockets(string(text), variable)}
}

// kittySockets lists this user's sockets that the last listen_on can mean. Each kitty puts its own pid in the name.
func kittySockets(config string, variable func(string) string) (sockets []string) {
	settings := listenOn.FindAllStringSubmatch(config, -1)
	if settings == nil {
		return nil
	}
	path, local := strings.CutPrefix(os.Expand(settings[len(settings)-1][1], variable), "unix:")
	if !local {
		return nil
	}
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		path = filepath.Join(variable("HOME"), rest)
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(cmp.Or(variable("TMPDIR"), "/tmp"), path)
	}
	if !strings.Contains(path, kittyPID) {
		path += "-" + kittyPID
	}
	dir, name := filepath.Split(path)
	pattern, err := regexp.Compile("^" + strings.ReplaceAll(regexp.QuoteMeta(name), regexp.QuoteMeta(kittyPID), `\d+`) + "$")
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(dir) // A folder that cannot be listed offers no socket.
	for _, entry := range entries {
		if entry.Type() == fs.ModeSocket && pattern.MatchString(entry.Name()) && ownEntry(entry) {
			sockets = append(sockets, filepath.Join(dir, entry.Name()))
		}
	}
	return sockets
}

func ownEntry(entry fs.DirEntry) bool {
	info, err := entry.Info()
	if err != nil {
		return false
	}
	owner, ok := info.Sys().(*syscall.Stat_t)
	return ok && int(owner.Uid) == os.Getuid()
}

// launch tries each socket, because a kitty that crashed leaves its own behind.
func (k Kitty) launch(ctx context.Context, argv []string) error {
	err := errors.New("no kitty is listening for remote control")
	for _, socket := range k.Sockets {
		args := append([]string{"@", "--to", "unix:" + socket, "launch", "--type=background"}, argv...)
		if _, err = proc.Run(ctx, proc.Command{Path: k.Program, Args: args, Dir: "/", Env: bareEnvironment(), Timeout: kittyPatience}); err == nil {
			return nil
		}
		err = fmt.Errorf("ask kitty at %s: %w", socket, err)
	}
	return err
}
