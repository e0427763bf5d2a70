// The OpenStack plugin, made as the official one is: Terraform's provider behind Pulumi's bridge.
// Its names come from a table beside the program, which src/lab/plugin.ts writes from the model.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"
	"github.com/terraform-provider-openstack/terraform-provider-openstack/v3/openstack"
)

// The bridge's own types, so that the table can say whatever the bridge can be told.
type table struct {
	Version     string
	Config      map[string]*tfbridge.SchemaInfo
	Resources   map[string]*tfbridge.ResourceInfo
	DataSources map[string]*tfbridge.DataSourceInfo
	// The bridge takes one token for a Terraform name, so a deprecated token has a copy under another name.
	Copies map[string]string
}

func main() {
	text, err := os.ReadFile(os.Args[0] + ".json")
	if err != nil {
		log.Fatal(err)
	}
	var names table
	if err := json.Unmarshal(text, &names); err != nil {
		log.Fatal(err)
	}

	provider := openstack.Provider()
	for name, original := range names.Copies {
		if names.Resources[name] != nil {
			provider.ResourcesMap[name] = provider.ResourcesMap[original]
		} else {
			provider.DataSourcesMap[name] = provider.DataSourcesMap[original]
		}
	}
	info := tfbridge.ProviderInfo{
		P:           shimv2.NewProvider(provider),
		Name:        "openstack",
		Version:     names.Version,
		Config:      names.Config,
		Resources:   names.Resources,
		DataSources: names.DataSources,
	}
	info.SetAutonaming(255, "-")
	tfbridge.Main(info.Name, info.Version, info, []byte("{}"))
}
