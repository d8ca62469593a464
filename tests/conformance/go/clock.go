package driver

import (
	"time"

	"k8s.io/utils/clock"
	clocktesting "k8s.io/utils/clock/testing"
)

// splitClock keeps back-off out of the script's time. The resync timer runs on the script's clock, and all
// else on the bubble's. The timer is known by its length, which a jittered back-off does not share.
type splitClock struct {
	clock.RealClock
	script       *clocktesting.FakeClock
	resyncPeriod time.Duration
	resyncDue    time.Time
}

func newSplitClock() *splitClock {
	return &splitClock{script: clocktesting.NewFakeClock(time.Now())}
}

func (c *splitClock) NewTimer(length time.Duration) clock.Timer {
	if length != c.resyncPeriod {
		return c.RealClock.NewTimer(length)
	}
	c.resyncDue = c.script.Now().Add(length)
	return c.script.NewTimer(length)
}

// untilResync is zero when no timer runs.
func (c *splitClock) untilResync() time.Duration { return max(0, c.resyncDue.Sub(c.script.Now())) }

// letBackoffPass outlasts the reflector's longest back-off, on the bubble's clock.
func letBackoffPass() { time.Sleep(2 * time.Minute) }
