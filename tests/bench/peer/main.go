// Command peer times a real client-go informer on the files that scale_capture.py writes.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
)

const usage = `usage:
  peer convert DIR    write initial.pb and watch.pb beside the JSON files
  peer json DIR       time the informer on initial.json and watch.jsonl
  peer protobuf DIR   time it on initial.pb and watch.pb`

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		exitWithUsage()
	}
	var err error
	switch dir := os.Args[2]; os.Args[1] {
	case "convert":
		err = convert(dir)
	case "json":
		err = report(dir, jsonFormat)
	case "protobuf":
		err = report(dir, protobufFormat)
	default:
		exitWithUsage()
	}
	if err != nil {
		log.Fatal("peer: ", err)
	}
}

func exitWithUsage() {
	fmt.Fprintln(os.Stderr, usage)
	os.Exit(2)
}

// report prints a timing only if the informer ended with the right cache.
func report(dir string, wire format) error {
	timing, store, err := runInformer(dir, wire)
	if err != nil {
		return err
	}
	if err := checkCache(dir, store); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(timing)
}
