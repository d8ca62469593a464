//go:build !deltafifo

package driver

import "k8s.io/client-go/tools/cache"

type gatedQueue struct {
	*cache.RealFIFO
	gate chan struct{}
}

func gateQueue(queue cache.Queue, gate chan struct{}) cache.Queue {
	return gatedQueue{queue.(*cache.RealFIFO), gate}
}

func (q gatedQueue) PopBatch(batch cache.ProcessBatchFunc, single cache.PopProcessFunc) error {
	<-q.gate
	// A streaming list arrives in hash order.
	for _, delta := range queued(q.RealFIFO) {
		if list, ok := delta.Object.(cache.ReplacedAllInfo); ok {
			sortByKey(list.Objects)
		}
	}
	return q.RealFIFO.PopBatch(batch, single)
}

// Transaction keeps the wrapped store on the informer's batch path.
func (s sortedIndexer) Transaction(writes ...cache.Transaction) *cache.TransactionError {
	return s.Indexer.(cache.TransactionStore).Transaction(writes...)
}

func queued(queue cache.Queue) []cache.Delta { return *private[[]cache.Delta](queue, "items") }

func describeEntries(queue cache.Queue) [][]string {
	entries := [][]string{}
	for _, delta := range queued(queue) {
		text := string(delta.Type)
		switch content := delta.Object.(type) {
		case cache.ReplacedAllInfo:
			text += "@" + content.ResourceVersion
		case cache.BookmarkInfo:
			text += "@" + content.ResourceVersion
		case cache.SyncAllInfo:
		default:
			text += " " + describe(content)
		}
		entries = append(entries, []string{text})
	}
	return entries
}
