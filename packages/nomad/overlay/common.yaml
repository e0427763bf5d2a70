id: An identifier that the plugin gives to this look-up's result. To refer to what was found, use the other fields.
description:
  description: A note for operators, shown in Nomad's CLI and web interface.
  maxLength: 256
filter: A Nomad filter expression that each result must satisfy, written with the field names of the HTTP API.
namespace:
  description: The name of the namespace that holds it.
  idOf: [ Namespace, Namespace#name ]
controllerRequired: Whether the CSI plugin needs a controller, besides its node instances, to attach volumes.
controllersExpected: { description: How many controller instances the CSI plugin should have running., sample: 1 }
controllersHealthy: { description: How many of the CSI plugin's controller instances report good health., sample: 1 }
nodesExpected: { description: How many client nodes should be running the CSI plugin., sample: 1 }
nodesHealthy: { description: How many client nodes run a healthy instance of the CSI plugin., sample: 1 }
pluginProvider:
  description: The driver name that the CSI plugin reports, such as `cinder.csi.openstack.org`.
  sample: csi.example.com
pluginProviderVersion: { description: The release of its driver that the CSI plugin reports., sample: 1.0.0 }
capacityBytes: { description: "The volume's actual size in bytes, or 0 where none is known.", sample: 10737418240 }
capacityMinBytes: The smallest size that was asked for, in bytes, or 0 without a lower bound.
capacityMaxBytes: The largest size that was asked for, in bytes, or 0 without an upper bound.
topologies.segments: Labels that together identify one location, such as a zone or rack. The CSI plugin defines the keys.
