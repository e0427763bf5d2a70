// Reads a list of jobs with Nomad's own Go API, as the plugin does, and writes them back. It fails on a key that the API
// lacks. With -canonicalize it fills in the API's defaults.
package main

import (
	"encoding/json"
	"flag"
	"log"
	"os"

	"github.com/hashicorp/nomad/api"
)

func main() {
	canonicalize := flag.Bool("canonicalize", false, "fill in the defaults")
	flag.Parse()
	decoder := json.NewDecoder(os.Stdin)
	decoder.DisallowUnknownFields()
	var jobs []*api.Job
	if err := decoder.Decode(&jobs); err != nil {
		log.Fatal(err)
	}
	for _, job := range jobs {
		if *canonicalize {
			job.Canonicalize()
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(jobs); err != nil {
		log.Fatal(err)
	}
}
