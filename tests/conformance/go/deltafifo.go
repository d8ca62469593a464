//go:build deltafifo

package driver

import (
	"time"
	_ "unsafe" // for linkname

	"k8s.io/client-go/tools/cache"
)

// A reflector with no resync waits on this channel. It is made outside the bubble, which would therefore
// never come to rest. A nil channel blocks just as long, and v0.36 uses one.
//
//go:linkname neverExitWatch k8s.io/client-go/tools/cache.neverExitWatch
var neverExitWatch <-chan time.Time

func init() { neverExitWatch = nil }

type gatedQueue struct {
	cache.Queue
	gate chan struct{}
}

func gateQueue(queue cache.Queue, gate chan struct{}) cache.Queue { return gatedQueue{queue, gate} }

func (q gatedQueue) Pop(process cache.PopProcessFunc) (any, error) {
	<-q.gate
	return q.Queue.Pop(process)
}

func describeEntries(queue cache.Queue) [][]string {
	entries := [][]string{}
	items := *private[map[string]cache.Deltas](queue, "items")
	for _, key := range *private[[]string](queue, "queue") {
		var entry []string
		for _, delta := range items[key] {
			entry = append(entry, string(delta.Type)+" "+describe(delta.Object))
		}
		entries = append(entries, entry)
	}
	return entries
}
