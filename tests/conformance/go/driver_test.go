package driver

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"testing"
	"testing/synctest"

	"github.com/go-logr/logr"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/klog/v2"
)

// TestServe is the driver's main function: only a test can open a synctest bubble.
// It answers each line of standard input with one line, once every goroutine has come to rest.
func TestServe(t *testing.T) {
	klog.SetLogger(logr.Discard())
	// The default handlers throttle against a time taken outside the bubble.
	utilruntime.ErrorHandlers = nil

	synctest.Test(t, func(t *testing.T) {
		input, output := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
		informers := map[string]*informer{}
		for {
			var cmd command
			if err := input.Decode(&cmd); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatal(err)
			}
			if cmd.Op == "new" {
				if old := informers[cmd.Informer]; old != nil {
					old.stop()
				}
				informers[cmd.Informer] = newInformer(*cmd.Millis)
			}
			if err := output.Encode(informers[cmd.Informer].serve(cmd)); err != nil {
				t.Fatal(err)
			}
		}
		for _, running := range informers {
			running.stop()
		}
	})
}
