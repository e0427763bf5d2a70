// The part of the program whose official SDKs the tests can install.
import "./openstack";
import "./rancher2";
