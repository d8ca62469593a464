package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
)

type timing struct {
	Objects int64   `json:"objects"` // handler calls: one for each listed pod and each event
	Seconds float64 `json:"seconds"` // from the informer's start to the last call
}

var indexers = cache.Indexers{
	cache.NamespaceIndex: cache.MetaNamespaceIndexFunc,
	"node":               func(pod any) ([]string, error) { return unlessEmpty(pod.(*corev1.Pod).Spec.NodeName), nil },
	"phase":              func(pod any) ([]string, error) { return unlessEmpty(string(pod.(*corev1.Pod).Status.Phase)), nil },
	"owner": func(pod any) (owners []string, _ error) {
		for _, owner := range pod.(*corev1.Pod).OwnerReferences {
			owners = append(owners, owner.Kind+"/"+owner.Name)
		}
		return owners, nil
	},
}

func unlessEmpty(value string) []string {
	if value == "" {
		return nil
	}
	return []string{value}
}

// counter is the one event handler.
type counter struct {
	calls atomic.Int64
	last  atomic.Pointer[corev1.Pod]
}

func (c *counter) OnAdd(pod any, _ bool) { c.count(pod) }
func (c *counter) OnUpdate(_, pod any)   { c.count(pod) }
func (c *counter) OnDelete(pod any)      { c.count(pod) }

func (c *counter) count(pod any) {
	c.calls.Add(1)
	c.last.Store(pod.(*corev1.Pod))
}

func (c *counter) lastSaw(version string) bool {
	last := c.last.Load()
	return last != nil && last.ResourceVersion == version
}

func newPodInformer(transport *fileTransport) (cache.SharedIndexInformer, error) {
	client, err := rest.RESTClientFor(&rest.Config{
		Host:      "http://files.invalid",
		APIPath:   "/api",
		Transport: transport,
		ContentConfig: rest.ContentConfig{
			GroupVersion:         &corev1.SchemeGroupVersion,
			ContentType:          transport.mediaType,
			NegotiatedSerializer: codecs,
		},
	})
	if err != nil {
		return nil, err
	}
	source := cache.NewListWatchFromClient(client, "pods", metav1.NamespaceAll, fields.Everything())
	return cache.NewSharedIndexInformer(source, &corev1.Pod{}, 0, indexers), nil
}

func runInformer(dir string, wire format) (timing, cache.Store, error) {
	transport, err := newFileTransport(dir, wire)
	if err != nil {
		return timing{}, nil, err
	}
	informer, err := newPodInformer(transport)
	if err != nil {
		return timing{}, nil, err
	}
	var handler counter
	registration, err := informer.AddEventHandler(&handler)
	if err != nil {
		return timing{}, nil, err
	}
	// The informer would retry a list that it cannot read for ever.
	failed := make(chan error)
	if err := informer.SetWatchErrorHandler(func(_ *cache.Reflector, err error) { failed <- err }); err != nil {
		return timing{}, nil, err
	}

	start := time.Now()
	// It runs until the process ends: stopping it would only log a cancelled request.
	go informer.RunWithContext(context.Background())
	select {
	case err := <-failed:
		return timing{}, nil, err
	case lastVersion := <-transport.lastVersion:
		hadEvents := lastVersion != transport.listVersion
		for !registration.HasSynced() || hadEvents && !handler.lastSaw(lastVersion) {
			time.Sleep(100 * time.Microsecond)
		}
	}
	return timing{handler.calls.Load(), time.Since(start).Seconds()}, informer.GetStore(), nil
}

func checkCache(dir string, store cache.Store) error {
	text, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	if err != nil {
		return err
	}
	var expected map[string]string
	if err := json.Unmarshal(text, &expected); err != nil {
		return err
	}
	if cached := len(store.ListKeys()); cached != len(expected) {
		return fmt.Errorf("the cache has %d pods, and expected.json %d", cached, len(expected))
	}
	for key, version := range expected {
		if pod, cached, _ := store.GetByKey(key); !cached || pod.(*corev1.Pod).ResourceVersion != version {
			return fmt.Errorf("the cache does not have %s@%s", key, version)
		}
	}
	return nil
}
