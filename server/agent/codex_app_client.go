package agent

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
)

// methodNotFound is JSON-RPC's code.
const methodNotFound = -32601

// appClient takes an App Server through one turn, and prints it in the lines of `codex exec --json`.
type appClient struct {
	appSettings

	prompt string
	out    printer
	// server is the App Server's stdin. It exits when that is closed.
	server io.WriteCloser
	thread string
	used   appTokens
	done   bool
}

type appMessage struct {
	// ID is the method's name in this client's requests, so each answer says what it is for.
	ID     json.RawMessage
	Method string
	Params json.RawMessage
	Error  *struct{ Message string }
	Result struct {
		Thread  struct{ ID string }
		Sandbox object
	}
}

// dialApp readies cmd to be the server. The first request waits in the pipe until it starts.
func dialApp(cmd *exec.Cmd, settings string, out printer) (*appClient, error) {
	c := &appClient{out: out}
	if err := json.Unmarshal([]byte(settings), &c.appSettings); err != nil {
		return nil, fmt.Errorf("read the thread's settings: %w", err)
	}
	prompt, err := io.ReadAll(cmd.Stdin)
	if err != nil {
		return nil, fmt.Errorf("read the prompt: %w", err)
	}
	c.prompt, cmd.Stdin = string(prompt), nil
	if c.server, err = cmd.StdinPipe(); err != nil {
		return nil, fmt.Errorf("open a pipe to the App Server: %w", err)
	}
	c.request("initialize", object{"clientInfo": object{"name": "switchyard", "title": "Switchyard", "version": "1"}})
	return c, nil
}

func (c *appClient) send(message object) { printer{c.server}.json(message) }

func (c *appClient) request(method string, params object) {
	c.send(object{"id": method, "method": method, "params": params})
}

func (c *appClient) line(text []byte) {
	var message appMessage
	switch err := json.Unmarshal(text, &message); {
	case c.done:
	case message.Method != "" && message.ID != nil:
		c.decline(message)
	case message.Method != "":
		c.notified(message.Method, message.Params)
	case message.ID != nil && err != nil:
		c.fail("The App Server's answer could not be read: " + err.Error())
	case message.ID != nil:
		c.answered(message)
	default:
		c.out.text(text)
	}
}

func (c *appClient) answered(answer appMessage) {
	var method string
	_ = json.Unmarshal(answer.ID, &method) // Any other id is not this client's.
	if answer.Error != nil {
		cause := method + " failed: " + answer.Error.Message
		fmt.Fprintln(os.Stderr, cause) // That is where `codex exec` reports a refused resume, in these words.
		c.fail(cause)
		return
	}
	switch method {
	case "initialize":
		c.send(object{"method": "initialized"})
		c.openThread()
	case "thread/start", "thread/resume":
		c.thread = answer.Result.Thread.ID
		c.out.json(object{"type": "thread.started", "thread_id": c.thread})
		c.startTurn(answer.Result.Sandbox)
	}
}

func (c *appClient) openThread() {
	// A new thread takes the server's folder. Were that named here, Codex would mark it as trusted in the user's config.toml.
	method, params := "thread/start", object{"sandbox": c.Sandbox, "approvalPolicy": "never"}
	if c.Model != "" {
		params["model"] = c.Model
	}
	if c.Resume != "" {
		method, params["threadId"], params["cwd"], params["excludeTurns"] = "thread/resume", c.Resume, c.Dir, true
	}
	c.request(method, params)
}

// startTurn adds the worker's folders to the sandbox that the user's configuration gave the thread.
func (c *appClient) startTurn(sandbox object) {
	if sandbox["type"] == "workspaceWrite" {
		roots, _ := sandbox["writableRoots"].([]any)
		for _, dir := range c.Writable {
			roots = append(roots, dir)
		}
		sandbox["writableRoots"] = append([]any{}, roots...)
	}
	c.request("turn/start", object{"threadId": c.thread, "sandboxPolicy": sandbox, "input": []object{{"type": "text", "text": c.prompt}}})
}

// decline answers each of the server's requests at once, because nobody is there to be asked.
func (c *appClient) decline(request appMessage) {
	refusals := map[string]object{
		"item/commandExecution/requestApproval": {"decision": "decline"},
		"item/fileChange/requestApproval":       {"decision": "decline"},
		"item/permissions/requestApproval":      {"permissions": object{}},
		"mcpServer/elicitation/request":         {"action": "decline"},
	}
	if refusal, known := refusals[request.Method]; known {
		c.send(object{"id": request.ID, "result": refusal})
		return
	}
	c.send(object{"id": request.ID, "error": object{"code": methodNotFound, "message": "This client runs unattended and cannot answer " + request.Method}})
}

func (c *appClient) fail(cause string) {
	c.finish(object{"type": "turn.failed", "error": object{"message": cause}})
}

func (c *appClient) finish(last object) {
	c.done = true
	c.out.json(last)
	_ = c.server.Close() // It may have gone already.
}

func (c *appClient) end() {
	if !c.done {
		c.fail("The Codex App Server ended before the turn did.")
	}
}
