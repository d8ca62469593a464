package driver

import (
	"testing/synctest"

	"k8s.io/client-go/tools/cache"
)

// handler blocks in each call until the script lets it through, so later calls wait in the real buffer.
type handler struct {
	registration    cache.ResourceEventHandlerRegistration
	gate            chan struct{}
	last            string
	sent, delivered int
}

func (i *informer) addHandler(name string, resyncMillis *int64) (err error) {
	register := func(onCall func(string)) (cache.ResourceEventHandlerRegistration, error) {
		if resyncMillis == nil {
			return i.real.AddEventHandler(describeCalls(onCall))
		}
		return i.real.AddEventHandlerWithResyncPeriod(describeCalls(onCall), millis(*resyncMillis))
	}
	h := &handler{gate: make(chan struct{})}
	i.handlers[name] = h
	// A buffer's length cannot be read, so a twin that never blocks counts what was sent.
	if _, err = register(func(string) { h.sent++ }); err != nil {
		return err
	}
	h.registration, err = register(func(call string) {
		<-h.gate
		h.last = call
		h.delivered++
	})
	return err
}

func (h *handler) call() string {
	h.gate <- struct{}{}
	synctest.Wait()
	return h.last
}

func describeCalls(onCall func(string)) cache.ResourceEventHandler {
	return cache.ResourceEventHandlerDetailedFuncs{
		AddFunc: func(item any, initial bool) {
			if initial {
				onCall("add " + describe(item) + " initial")
			} else {
				onCall("add " + describe(item))
			}
		},
		UpdateFunc: func(old, item any) {
			onCall("update " + describe(old) + "->" + item.(*object).GetResourceVersion())
		},
		DeleteFunc: func(item any) { onCall("delete " + describe(item)) },
	}
}
