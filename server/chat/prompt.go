package chat

import (
	"context"
	_ "embed" // for the briefing
	"fmt"
	"slices"
	"strings"

	"switchyard/db"
)

// A recap holds the newest of these many messages that fit into these many bytes.
const (
	recapMessages = 200
	recapBytes    = 32 << 10
)

//go:embed briefing.md
var briefing string

// prompt never begins with the person's words, which a harness could take for a command of its own.
func (t *turn) prompt(ctx context.Context, fresh bool) (string, error) {
	in, err := t.Projects.Get(t.conversation.ProjectID)
	if err != nil {
		return "", err
	}
	earlier, err := t.DB.LastMessages(ctx, t.conversation.ID, recapMessages)
	if err != nil {
		return "", err
	}
	earlier = slices.DeleteFunc(earlier, func(m *db.ChatMessage) bool { return m.ID >= t.sent[0].ID })
	earlier, missed := splitUnanswered(earlier)
	var prompt strings.Builder
	if fresh {
		fmt.Fprintf(&prompt, "%s\nThe project is %q.\n\n%s", briefing, in.Name, recap(earlier))
	}
	for _, message := range missed {
		fmt.Fprintf(&prompt, "You may not have seen this, whose turn was cut short. The person wrote:\n\n%s\n\n", message.Text)
	}
	fmt.Fprintf(&prompt, "Your level is now %s. The person writes:", t.conversation.Level)
	for _, message := range t.sent {
		prompt.WriteString("\n\n" + message.Text)
	}
	return prompt.String(), nil
}

// splitUnanswered takes off the person's last messages if nothing came of them. A harness that was ended while it
// started has not put them into its session.
func splitUnanswered(messages []*db.ChatMessage) (answered, unanswered []*db.ChatMessage) {
	end := len(messages)
	for end > 0 && messages[end-1].Kind != db.AgentMessage && messages[end-1].Kind != db.ToolMessage {
		end--
	}
	return messages[:end], slices.DeleteFunc(messages[end:], func(m *db.ChatMessage) bool { return m.Kind != db.PersonMessage })
}

func recap(messages []*db.ChatMessage) string {
	speakers := map[db.MessageKind]string{db.PersonMessage: "The person: ", db.AgentMessage: "You: ", db.ToolMessage: "You called "}
	text := ""
	for _, m := range slices.Backward(messages) {
		if speaker := speakers[m.Kind]; speaker != "" && len(text) < recapBytes {
			said := strings.TrimSpace(m.Tool + " " + m.Text)
			text = speaker + strings.ToValidUTF8(said[:min(len(said), recapBytes/4)], "") + "\n\n" + text
		}
	}
	if text == "" {
		return ""
	}
	return "The conversation so far:\n\n" + text
}
