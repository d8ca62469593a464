package driver

import (
	"reflect"
	"slices"
	"strings"
	"testing/synctest"
	"time"
	"unsafe"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"
)

// informer is a real SharedIndexInformer with a gate before each stage. Three private fields are wrapped:
// the clock, the store (to fix its hash order) and the queue as the process loop sees it.
type informer struct {
	real       cache.SharedIndexInformer
	connection *connection
	clock      *splitClock
	handlers   map[string]*handler
	queue      cache.Queue // nil before the start
	popGate    chan struct{}
	stopped    chan struct{}
}

func newInformer(resyncMillis int64) *informer {
	i := &informer{
		clock:    newSplitClock(),
		handlers: map[string]*handler{},
		popGate:  make(chan struct{}),
		stopped:  make(chan struct{}),
	}
	i.connection = &connection{answers: make(chan answer), stopped: i.stopped}
	indexers := cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc}
	i.real = cache.NewSharedIndexInformer(i.connection, &object{}, millis(resyncMillis), indexers)
	if err := i.real.SetTransform(transform); err != nil {
		panic(err)
	}
	*private[clock.Clock](i.real, "clock") = i.clock.script
	*private[clock.Clock](i.real, "processor", "clock") = i.clock.script
	*private[cache.Indexer](i.real, "indexer") = sortedIndexer{i.real.GetIndexer()}
	return i
}

func (i *informer) start() {
	i.clock.resyncPeriod = *private[time.Duration](i.real, "resyncCheckPeriod")
	// Run hands the informer's clock on to the reflector. Handlers go on registering by the script's.
	*private[clock.Clock](i.real, "clock") = i.clock
	go i.real.Run(i.stopped)
	synctest.Wait()
	*private[clock.Clock](i.real, "clock") = i.clock.script

	// The process loop already waits inside the empty queue. Closing the queue, which stays usable, ends
	// that loop; the controller starts it again a second later, and it then finds the gate.
	config := private[cache.Config](i.real, "controller", "config")
	i.queue = config.Queue
	config.Queue = gateQueue(i.queue, i.popGate)
	i.queue.Close()
	time.Sleep(time.Second)
}

func (i *informer) pop() { i.popGate <- struct{}{} }

func (i *informer) stop() {
	close(i.stopped)
	close(i.popGate)
	for _, h := range i.handlers {
		close(h.gate)
	}
	letBackoffPass()
}

func (i *informer) describeQueue() [][]string {
	if i.queue == nil {
		return [][]string{}
	}
	return describeEntries(i.queue)
}

func (i *informer) observe() map[string]any {
	store := i.real.GetIndexer()
	items := map[string]any{}
	for _, key := range store.ListKeys() {
		item, _, _ := store.GetByKey(key)
		items[key] = item.(*object).Object["body"]
	}
	indices := map[string]map[string][]string{}
	for name := range store.GetIndexers() {
		indices[name] = map[string][]string{}
		for _, value := range store.ListIndexFuncValues(name) {
			indices[name][value], _ = store.IndexKeys(name, value)
		}
	}
	handlersSynced := map[string]bool{}
	for name, h := range i.handlers {
		handlersSynced[name] = h.registration.HasSynced()
	}
	return map[string]any{
		"synced": i.real.HasSynced(), "items": items, "indices": indices, "handlersSynced": handlersSynced,
	}
}

func indexFunc(path string) cache.IndexFunc {
	return func(item any) ([]string, error) {
		values, _, err := unstructured.NestedStringSlice(item.(*object).Object, "values", path)
		return values, err
	}
}

func transform(item any) (any, error) {
	if transformed, ok := item.(*object).Object["transformed"]; ok {
		item.(*object).Object = transformed.(map[string]any)
	}
	return item, nil
}

// sortedIndexer picks one of the orders that the store's hash map may give: the one that the simulator uses.
type sortedIndexer struct{ cache.Indexer }

func (s sortedIndexer) List() []any { return sortByKey(s.Indexer.List()) }

func (s sortedIndexer) ListKeys() []string { return slices.Sorted(slices.Values(s.Indexer.ListKeys())) }

func sortByKey(items []any) []any {
	slices.SortFunc(items, func(a, b any) int { return strings.Compare(keyOf(a), keyOf(b)) })
	return items
}

// private points at an unexported field, following pointers and interfaces. It panics if the type is not T.
func private[T any](root any, path ...string) *T {
	value := reflect.ValueOf(root)
	for _, name := range path {
		for value.Kind() != reflect.Struct {
			value = value.Elem()
		}
		value = value.FieldByName(name)
	}
	return reflect.NewAt(value.Type(), unsafe.Pointer(value.UnsafeAddr())).Interface().(*T)
}
