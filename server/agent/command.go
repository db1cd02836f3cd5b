package agent

// command runs any program. It has no sessions, and its output is plain text.
var command = harness{
	invoke: func(a Agent, _ Turn, call Invocation) (Invocation, error) {
		call.Argv = append(call.Argv, a.Args...)
		return call, nil
	},
}
