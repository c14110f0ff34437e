// Times the solution's calls, without the driver's conversions.

package driver

import (
	"reflect"
	"syscall"
	"time"
)

// For a shorter call the wall time will do, which is much cheaper to read.
const brief = 100 * time.Microsecond

type clock struct {
	spent time.Duration
	// The process's CPU time, when it was last read.
	cpu time.Duration
}

func (c *clock) call(function reflect.Value, arguments []reflect.Value) []reflect.Value {
	if c.cpu == 0 {
		c.cpu = cpuTime()
	}
	start := time.Now()
	results := function.Call(arguments)
	spent := time.Since(start)
	if spent > brief {
		now := cpuTime()
		spent, c.cpu = min(spent, now-c.cpu), now
	}
	c.spent += spent
	return results
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
