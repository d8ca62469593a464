package driver

import (
	"syscall"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
)

type request struct {
	Verb      string `json:"verb"`
	Version   string `json:"version"`
	Bookmarks bool   `json:"bookmarks"`
}

type answer struct {
	Type    string
	Version string
	Items   []map[string]any
	Object  map[string]any
}

// connection is the reflector's ListerWatcher. Each request blocks until the script answers it.
type connection struct {
	waiting *request
	answers chan answer
	events  chan watch.Event
	stopped chan struct{}
}

func (c *connection) ask(verb string, options metav1.ListOptions) (answer, error) {
	c.waiting = &request{verb, options.ResourceVersion, options.AllowWatchBookmarks}
	defer func() { c.waiting = nil }()
	select {
	case given := <-c.answers:
		if given.Type != "REFUSED" {
			return given, nil
		}
	case <-c.stopped:
	}
	return answer{}, syscall.ECONNREFUSED
}

func (c *connection) List(options metav1.ListOptions) (runtime.Object, error) {
	given, err := c.ask("list", options)
	if err != nil {
		return nil, err
	}
	list := &unstructured.UnstructuredList{}
	list.SetResourceVersion(given.Version)
	for _, item := range given.Items {
		list.Items = append(list.Items, object{Object: item})
	}
	return list, nil
}

func (c *connection) Watch(options metav1.ListOptions) (watch.Interface, error) {
	verb := "watch"
	if options.SendInitialEvents != nil && *options.SendInitialEvents {
		verb = "stream"
	}
	given, err := c.ask(verb, options)
	if err != nil {
		return nil, err
	}
	c.events = make(chan watch.Event, len(given.Items)+1)
	if verb == "stream" {
		for _, item := range given.Items {
			c.events <- watch.Event{Type: watch.Added, Object: &object{Object: item}}
		}
		end := &object{}
		end.SetResourceVersion(given.Version)
		end.SetAnnotations(map[string]string{metav1.InitialEventsAnnotationKey: "true"})
		c.events <- watch.Event{Type: watch.Bookmark, Object: end}
	}
	return watch.NewProxyWatcher(c.events), nil
}

// deliver answers the waiting request, or else feeds the open watch.
func (c *connection) deliver(given answer) {
	switch {
	case c.waiting != nil:
		c.answers <- given
	case given.Type == "CLOSED":
		close(c.events)
	case given.Type == "GONE":
		c.events <- watch.Event{Type: watch.Error, Object: &apierrors.NewResourceExpired("too old").ErrStatus}
	default:
		c.events <- watch.Event{Type: watch.EventType(given.Type), Object: &object{Object: given.Object}}
	}
	// This also makes every watch a long-lived one.
	letBackoffPass()
}
