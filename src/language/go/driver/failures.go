// The replies that hold no answer. What ends the process, such as a stack overflow, is read by the harness.

package driver

import (
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
)

// unfit is the panic of a solution that cannot be called as the kata asks.
type unfit string

// invalid is the panic for a result that is no value. Its words follow "returned".
type invalid string

type failure struct {
	cause   any
	callers []uintptr
}

// attempt gives the panic of a task, or nil.
func attempt(task func()) (failed *failure) {
	defer func() {
		if cause := recover(); cause != nil {
			callers := make([]uintptr, 64)
			failed = &failure{cause, callers[:runtime.Callers(0, callers)]}
		}
	}()
	task()
	return nil
}

func (f *failure) asUnfit(expected string) []byte {
	return append(appendText([]byte(`{"unfit":`), fmt.Sprintf("%v\n%s", f.cause, expected)), '}')
}

// asReply leaves out the last brace.
func (f *failure) asReply() []byte {
	if what, ok := f.cause.(invalid); ok {
		return appendText([]byte(`{"invalid":`), string(what))
	}
	var trace []string
	frames := runtime.CallersFrames(f.callers)
	for frame, _ := frames.Next(); frame.PC != 0; frame, _ = frames.Next() {
		if strings.HasSuffix(frame.File, "kata_solution.go") {
			name := appendText(nil, strings.TrimPrefix(frame.Function, "main."))
			trace = append(trace, fmt.Sprintf(`{"line":%d,"function":%s}`, frame.Line, name))
		}
	}
	message := appendText(nil, fmt.Sprintf("panic: %.1000s", fmt.Sprint(f.cause)))
	return fmt.Appendf(nil, `{"crash":{"message":%s,"trace":[%s]}`, message, strings.Join(trace, ","))
}

// traceWhenTerminated has Go print where the solution is when its time is up.
func traceWhenTerminated() {
	terminated := make(chan os.Signal, 1)
	signal.Notify(terminated, syscall.SIGTERM)
	<-terminated
	debug.SetTraceback("all")
	panic("terminated")
}
