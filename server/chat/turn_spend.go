package chat

import (
	"context"
	"time"

	"github.com/oklog/ulid/v2"

	"switchyard/db"
	"switchyard/server/agent"
)

// book records what the turn used. A harness that named no session never reached its model.
func (t *turn) book(chosen agent.Agent, said agent.Report, resumed bool) {
	if said.SessionID == "" || said.ResumeRefused {
		return
	}
	var earlier *agent.Used
	if !resumed {
		earlier = &agent.Used{}
	}
	spend := db.Spend{SourceID: ulid.Make().String(), Day: db.Day(time.Now()), ProjectID: t.conversation.ProjectID, Agent: chosen.ID}
	if used := chosen.Meter(said.SessionID, t.began).Read(said.Total(), earlier); used != nil {
		spend.InputTokens, spend.OutputTokens, spend.CostUSD = &used.Input, &used.Output, used.CostUSD
	}
	report("record a turn's spend", t.write(func(ctx context.Context, tx db.Tx) error { return tx.RecordSpend(ctx, spend) }))
}
