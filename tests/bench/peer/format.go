package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/runtime/serializer/streaming"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/watch"
	restwatch "k8s.io/client-go/rest/watch"
)

// format is a wire format, and the files that hold an API server's answers in it.
type format struct{ mediaType, listFile, watchFile string }

var (
	jsonFormat     = format{runtime.ContentTypeJSON, "initial.json", "watch.jsonl"}
	protobufFormat = format{runtime.ContentTypeProtobuf, "initial.pb", "watch.pb"}
)

// codecs are those of a generated clientset, for the core group alone.
var codecs = func() runtime.NegotiatedSerializer {
	scheme := runtime.NewScheme()
	utilruntime.Must(corev1.AddToScheme(scheme))
	return serializer.NewCodecFactory(scheme).WithoutConversion()
}()

func (f format) serializers() runtime.SerializerInfo {
	info, _ := runtime.SerializerInfoForMediaType(codecs.SupportedMediaTypes(), f.mediaType)
	return info
}

// convert writes what an API server would have sent to a client that asked for protobuf.
func convert(dir string) error {
	from, to := jsonFormat.serializers(), protobufFormat.serializers()
	text, err := os.ReadFile(filepath.Join(dir, jsonFormat.listFile))
	if err != nil {
		return err
	}
	list, err := runtime.Decode(from.Serializer, text)
	if err != nil {
		return err
	}
	encoded, err := runtime.Encode(to.Serializer, list)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, protobufFormat.listFile), encoded, 0o644); err != nil {
		return err
	}
	return convertWatch(dir, from, to)
}

func convertWatch(dir string, from, to runtime.SerializerInfo) error {
	in, err := os.Open(filepath.Join(dir, jsonFormat.watchFile))
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.Create(filepath.Join(dir, protobufFormat.watchFile))
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(out)
	framesIn := streaming.NewDecoder(from.StreamSerializer.NewFrameReader(in), from.StreamSerializer)
	framesOut := streaming.NewEncoder(to.StreamSerializer.NewFrameWriter(buffered), to.StreamSerializer)
	err = copyEvents(restwatch.NewEncoder(framesOut, to.Serializer), restwatch.NewDecoder(framesIn, from.Serializer))
	return errors.Join(err, buffered.Flush(), out.Close())
}

func copyEvents(to *restwatch.Encoder, from *restwatch.Decoder) error {
	for {
		eventType, pod, err := from.Decode()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		if err := to.Encode(&watch.Event{Type: eventType, Object: pod}); err != nil {
			return err
		}
	}
}
