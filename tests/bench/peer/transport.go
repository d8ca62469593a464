package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"path/filepath"
)

// fileTransport answers one list and one watch from files, with no socket in between.
type fileTransport struct {
	mediaType   string
	list, watch *os.File
	listVersion string // where the watch began; empty until then
	// lastVersion receives the version that the reflector wants to go on from once the watch is used up.
	lastVersion chan string
}

func newFileTransport(dir string, wire format) (*fileTransport, error) {
	list, err := os.Open(filepath.Join(dir, wire.listFile))
	if err != nil {
		return nil, err
	}
	watch, err := os.Open(filepath.Join(dir, wire.watchFile))
	if err != nil {
		return nil, err
	}
	return &fileTransport{mediaType: wire.mediaType, list: list, watch: watch, lastVersion: make(chan string)}, nil
}

func (t *fileTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	query := request.URL.Query()
	switch {
	case t.listVersion != "":
		t.lastVersion <- query.Get("resourceVersion")
		<-request.Context().Done()
		return nil, request.Context().Err()
	case query.Has("sendInitialEvents"):
		// The capture holds a plain list, so answer as a server without streaming lists does.
		return &http.Response{StatusCode: http.StatusUnprocessableEntity, Body: http.NoBody}, nil
	case query.Has("watch"):
		t.listVersion = query.Get("resourceVersion")
		return t.respond(t.watch), nil
	default:
		return t.respond(t.list), nil
	}
}

func (t *fileTransport) respond(file *os.File) *http.Response {
	return &http.Response{
		StatusCode: http.StatusOK,
		Header:     http.Header{"Content-Type": {t.mediaType}},
		// Unbuffered, the watch decoder would make two system calls for each event.
		Body: io.NopCloser(bufio.NewReaderSize(file, 1<<20)),
	}
}
