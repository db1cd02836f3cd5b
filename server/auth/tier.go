package auth

import "slices"

// Tier is a group of MCP tools that is allowed or refused as a whole.
type Tier string

// The tiers.
const (
	Read        Tier = "read"
	Write       Tier = "write"
	Spawn       Tier = "spawn"
	Destructive Tier = "destructive"
)

// Level is how much a conversation's agent may do.
type Level string

// The levels.
const (
	Observe    Level = "observe"
	Edit       Level = "edit"
	Operate    Level = "operate"
	Autonomous Level = "autonomous"
)

// Each of Levels adds the tier at the same place in Tiers to those before it.
var (
	Tiers  = []Tier{Read, Write, Spawn, Destructive}
	Levels = []Level{Observe, Edit, Operate, Autonomous}
)

// Tiers lists what the level allows, which for an unknown one is nothing.
func (l Level) Tiers() []Tier { return slices.Clone(Tiers[:slices.Index(Levels, l)+1]) }

// Level is the lowest that allows the tier.
func (t Tier) Level() Level { return Levels[slices.Index(Tiers, t)] }
