"""Networks. No agent runs, so nothing is routed."""
from .shared import DEFAULTS, HOST, LOGIN, PORTS, configure, manage

COUNTED = ("network", "subnet", "port", "router", "floatingip", "security_group", "security_group_rule", "rbac_policy")

configure(
    "neutron",
    {
        "DEFAULT": {
            "bind_host": HOST,
            "bind_port": PORTS["neutron"],
            "api_paste_config": DEFAULTS / "usr/share/neutron-common/api-paste.ini",
            "api_workers": 0,
            "rpc_workers": 0,
            "core_plugin": "ml2",
            "service_plugins": "router,qos,trunk,segments,port_forwarding",
            "dns_domain": "lab.test.",
            "dhcp_agent_notification": False,
            "router_auto_schedule": False,
            "notify_nova_on_port_data_changes": False,
            "notify_nova_on_port_status_changes": False,
        },
        "ml2": {
            "mechanism_drivers": "openvswitch",
            "extension_drivers": "port_security,qos,dns",
            "type_drivers": "flat,vlan,vxlan",
            "tenant_network_types": "vxlan",
        },
        "ml2_type_vlan": {"network_vlan_ranges": "physnet1:1:4000"},
        "ml2_type_vxlan": {"vni_ranges": "1:4000"},
        "nova": LOGIN,
        "placement": LOGIN,
        "quotas": {f"quota_{name}": -1 for name in COUNTED},
    },
)
manage("neutron.db.migration.cli", "upgrade", "heads")

from neutron.cmd.eventlet import server
from neutron.plugins.ml2.drivers.openvswitch.mech_driver.mech_openvswitch import OpenvswitchMechanismDriver
from sqlalchemy.orm import RelationshipProperty, strategies


def bind_without_agent(_driver, context):
    segment = context.segments_to_bind[0]
    context.set_binding(segment["id"], vif_type="ovs", vif_details={}, status="ACTIVE")


OpenvswitchMechanismDriver.bind_port = bind_without_agent
# The same rows for much less CPU. Later releases of Neutron load them this way too.
RelationshipProperty.strategy_for(lazy="subquery")(strategies.SelectInLoader)
server.main()
