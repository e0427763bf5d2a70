import "./nomad";
import "./openstack";
import "./rancher2";
import "./upcloud";
