// Listen runs an unmodified informer on pods over HTTP, and prints each call that its handler gets.
// tests/interop points it at `informer-sim serve`. It is in this module so that client-go compiles once.
//
//	listen KUBECONFIG LABEL_SELECTOR
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/clientcmd"
)

func describe(item any) string {
	if tombstone, ok := item.(cache.DeletedFinalStateUnknown); ok {
		return describe(tombstone.Obj) + " tombstone"
	}
	pod := item.(metav1.Object)
	return cache.MetaObjectToName(pod).String() + "@" + pod.GetResourceVersion()
}

func main() {
	config, err := clientcmd.BuildConfigFromFlags("", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	pods := dynamic.NewForConfigOrDie(config).Resource(schema.GroupVersionResource{Version: "v1", Resource: "pods"})
	informer := cache.NewSharedInformer(&cache.ListWatch{
		ListFunc: func(options metav1.ListOptions) (runtime.Object, error) {
			options.LabelSelector = os.Args[2]
			return pods.List(context.Background(), options)
		},
		WatchFunc: func(options metav1.ListOptions) (watch.Interface, error) {
			options.LabelSelector = os.Args[2]
			return pods.Watch(context.Background(), options)
		},
	}, &unstructured.Unstructured{}, 0)

	_, err = informer.AddEventHandler(cache.ResourceEventHandlerDetailedFuncs{
		AddFunc: func(item any, initial bool) {
			if initial {
				fmt.Println("add", describe(item), "initial")
			} else {
				fmt.Println("add", describe(item))
			}
		},
		UpdateFunc: func(old, item any) {
			fmt.Println("update", describe(old)+"->"+item.(metav1.Object).GetResourceVersion())
		},
		DeleteFunc: func(item any) { fmt.Println("delete", describe(item)) },
	})
	if err != nil {
		log.Fatal(err)
	}
	informer.Run(nil)
}
