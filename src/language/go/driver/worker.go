// Package driver serves a solution over the worker protocol: a line in, a line out.
package driver

import (
	"bufio"
	"os"
	"runtime/debug"
	"strconv"
)

var (
	requests = bufio.NewReaderSize(os.NewFile(3, "requests"), 1<<16)
	replies  = os.NewFile(4, "replies")
	// The solution may replace os.Stdout.
	prints = os.Stdout
	hello  map[string]any
)

// This runs before the solution's own variables are set up.
func init() {
	hello, _ = receive().(map[string]any)
	stackBytes := hello["stack_mb"].(int64) << 20
	// A stack grows by doubling, and the smaller ones count as memory for a while.
	debug.SetMaxStack(int(stackBytes / 2))
	go traceWhenTerminated()
	reply([]byte(`{"started":true}`))
}

// Serve answers requests until they end. The functions are in the order of the kata's interface.
// If they do not fit it, the refusal ends with expected.
func Serve(expected string, functions ...Function) {
	var answer subject
	if failure := attempt(func() { answer = bind(hello["interface"].(map[string]any), functions) }); failure != nil {
		reply(failure.asUnfit(expected))
		return
	}
	reply([]byte(`{"ready":true}`))
	var line []byte
	for request := receive(); request != nil; request = receive() {
		out, timer := writer{append(line[:0], `{"value":`...)}, clock{}
		failure := attempt(func() { answer(request.([]any), &timer, &out) })
		if failure != nil {
			out.json = failure.asReply()
		}
		line = append(strconv.AppendInt(append(out.json, `,"ns":`...), timer.spent.Nanoseconds(), 10), '}')
		reply(line)
	}
}

// receive gives nil when there are no more requests.
func receive() any {
	line, err := requests.ReadBytes('\n')
	if err != nil {
		return nil
	}
	return (&parser{text: line}).value()
}

func reply(line []byte) {
	_, _ = prints.WriteString("\x00\x1ek\x00")
	if _, err := replies.Write(append(line, '\n')); err != nil {
		os.Exit(1)
	}
}
