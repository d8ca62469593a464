package driver

import (
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"
)

// query makes one of a scenario's read calls on the real store or its lister.
func query(store cache.Indexer, call string, args []string) (any, error) {
	switch call {
	case "getByKey":
		item, exists, err := store.GetByKey(args[0])
		if !exists {
			return nil, err
		}
		return describeAll([]any{item}, err)
	case "list":
		return describeAll(store.List(), nil)
	case "listKeys":
		return store.ListKeys(), nil
	case "byIndex":
		return describeAll(store.ByIndex(args[0], args[1]))
	case "indexKeys":
		return store.IndexKeys(args[0], args[1])
	case "index":
		item, _, _ := store.GetByKey(args[1])
		return describeAll(store.Index(args[0], item))
	case "listIndexFuncValues":
		return store.ListIndexFuncValues(args[0]), nil
	case "getIndexers":
		return slices.Collect(maps.Keys(store.GetIndexers())), nil
	case "lister.get":
		item, err := lister(store, args[0]).Get(args[1])
		if apierrors.IsNotFound(err) {
			return nil, nil
		}
		return describeAll([]runtime.Object{item}, err)
	case "lister.list":
		selector, err := labels.Parse(append(args, "")[1])
		if err != nil {
			return nil, err
		}
		return describeAll(lister(store, args[0]).List(selector))
	}
	panic("unknown call " + call)
}

func lister(store cache.Indexer, namespace string) cache.GenericNamespaceLister {
	all := cache.NewGenericLister(store, schema.GroupResource{})
	if namespace == "" {
		return all
	}
	return all.ByNamespace(namespace)
}

// describeAll keeps nil elements, which a lookup returns for a key stranded in a bucket.
func describeAll[T any](items []T, err error) (any, error) {
	described := make([]any, len(items))
	for n, item := range items {
		if any(item) != nil {
			described[n] = describe(item)
		}
	}
	return described, err
}
