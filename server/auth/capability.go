package auth

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"switchyard/server/errs"
)

// How a capability travels: the variable names its file to the bridge, which sends what is in it as the header.
const (
	CapabilityVariable = "SWITCHYARD_AGENT_CAPABILITY_FILE"
	CapabilityHeader   = "X-Switchyard-Agent-Capability"
)

// Binding is all that a capability allows.
type Binding struct {
	Conversation, Project string
	Level                 Level
	// Turn ends when the capability is revoked.
	Turn context.Context
}

// Capability is the minter's handle on a bearer, which exists only in File.
type Capability struct {
	File string

	service *Service
	hash    string
	end     context.CancelFunc
}

// Mint makes a capability that lasts until it is revoked, its binding's Turn ends, or the server does.
func (s *Service) Mint(binding Binding) (*Capability, error) {
	bearer := rand.Text()
	// A new name each time keeps a bridge that outlives its turn from reading the next turn's bearer.
	c := &Capability{File: filepath.Join(s.home.Capabilities(), rand.Text()), service: s, hash: hash(bearer)}
	if err := errors.Join(os.MkdirAll(s.home.Capabilities(), 0o700), os.WriteFile(c.File, []byte(bearer), 0o600)); err != nil {
		return nil, fmt.Errorf("save the capability: %w", err)
	}
	binding.Turn, c.end = context.WithCancel(binding.Turn)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.capabilities[c.hash] = binding
	return c, nil
}

// Limit lowers the capability's level. It never raises it.
func (c *Capability) Limit(level Level) {
	c.service.mu.Lock()
	defer c.service.mu.Unlock()
	if binding, live := c.service.capabilities[c.hash]; live && len(level.Tiers()) < len(binding.Level.Tiers()) {
		binding.Level = level
		c.service.capabilities[c.hash] = binding
	}
}

// Revoke also ends the calls that are under way with it.
func (c *Capability) Revoke() error {
	c.end()
	c.service.mu.Lock()
	defer c.service.mu.Unlock()
	delete(c.service.capabilities, c.hash)
	return os.RemoveAll(c.File)
}

// CheckCapability finds what a bearer is bound to.
func (s *Service) CheckCapability(bearer string) (Binding, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	binding, live := s.capabilities[hash(bearer)]
	if !live || binding.Turn.Err() != nil {
		return Binding{}, CapabilityEnded()
	}
	return binding, nil
}

// CapabilityEnded is the answer to a capability that is not live.
func CapabilityEnded() error {
	return errs.New(errs.Unauthorized, "capability_ended", "This capability is not valid. It lasts for one chat turn only.")
}
