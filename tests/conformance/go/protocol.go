// Package driver puts real client-go informers under remote control, one move at a time.
// The protocol is described in ../oracle/driver.py.
package driver

import (
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/cache"
)

type object = unstructured.Unstructured

type command struct {
	Op       string
	Informer string
	Name     string
	Path     string
	Millis   *int64
	Args     []string
	Object   map[string]any
	Answer   answer
}

type reply struct {
	Result   any            `json:"result"`
	Refused  bool           `json:"refused"`
	Request  *request       `json:"request"`
	Queue    [][]string     `json:"queue"`
	Pending  map[string]int `json:"pending"`
	NextTick int64          `json:"nextTick"`
}

func (i *informer) serve(cmd command) reply {
	result, err := i.execute(cmd)
	synctest.Wait()
	pending := map[string]int{}
	for name, h := range i.handlers {
		pending[name] = h.sent - h.delivered
	}
	return reply{
		Result:   result,
		Refused:  err != nil,
		Request:  i.connection.waiting,
		Queue:    i.describeQueue(),
		Pending:  pending,
		NextTick: i.clock.untilResync().Milliseconds(),
	}
}

func (i *informer) execute(cmd command) (any, error) {
	switch cmd.Op {
	case "new":
	case "addIndex":
		return nil, i.real.AddIndexers(cache.Indexers{cmd.Name: indexFunc(cmd.Path)})
	case "addHandler":
		return nil, i.addHandler(cmd.Name, cmd.Millis)
	case "start":
		i.start()
	case "answer":
		i.connection.deliver(cmd.Answer)
	case "pop":
		i.pop()
	case "call":
		return i.handlers[cmd.Name].call(), nil
	case "advance":
		i.clock.script.Step(millis(*cmd.Millis))
	case "mutate":
		cached, _, err := i.real.GetIndexer().GetByKey(cmd.Name)
		cached.(*object).Object = cmd.Object
		return nil, err
	case "query":
		return query(i.real.GetIndexer(), cmd.Name, cmd.Args)
	case "observe":
		return i.observe(), nil
	default:
		panic("unknown op " + cmd.Op)
	}
	return nil, nil
}

func millis(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

func keyOf(item any) string { return cache.MetaObjectToName(item.(*object)).String() }

// describe writes KEY@RV, as scenarios do.
func describe(item any) string {
	if tombstone, ok := item.(cache.DeletedFinalStateUnknown); ok {
		return describe(tombstone.Obj) + " tombstone"
	}
	return keyOf(item) + "@" + item.(*object).GetResourceVersion()
}
