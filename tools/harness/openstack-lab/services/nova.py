"""Servers, on Nova's own fake hypervisor. Nothing boots."""
import sys

import nova.monkey_patch
from nova import config, context, objects, service
from nova.virt.fake import FakeDriver
from oslo_log import log

from .shared import DEFAULTS, HOST, LOGIN, PORTS, configure, database, do_nothing, keep_running, manage

configure(
    "nova",
    {
        "DEFAULT": {
            "osapi_compute_listen": HOST,
            "osapi_compute_listen_port": PORTS["nova"],
            "compute_driver": "fake.FakeDriver",
            "allow_resize_to_same_host": True,
            "vif_plugging_is_fatal": False,
            # What a test sees must not depend on when a periodic task last ran.
            "heal_instance_info_cache_interval": 0,
            "update_resources_interval": 3600,
            # A busy machine must not make the one host look dead.
            "service_down_time": 3600,
            "report_interval": 600,
        },
        "api_database": {"connection": database("nova_api")},
        "wsgi": {"api_paste_config": DEFAULTS / "usr/share/nova-common/api-paste.ini"},
        "quota": {"instances": -1, "cores": -1, "ram": -1},
        "vnc": {"enabled": False},
        "cinder": {**LOGIN, "catalog_info": "volumev3::publicURL"},
        "neutron": LOGIN,
        "placement": LOGIN,
        "service_user": {**LOGIN, "send_service_user_token": True},
    },
)
manage("nova.cmd.manage", "api_db", "sync")
manage("nova.cmd.manage", "cell_v2", "map_cell0", "--database_connection", database("nova_cell0"))
manage("nova.cmd.manage", "cell_v2", "create_cell")
manage("nova.cmd.manage", "db", "sync")

FakeDriver.extend_volume = do_nothing
objects.register_all()
config.parse_args(sys.argv)
log.setup(config.CONF, "nova")
for topic in ("conductor", "scheduler", "compute"):
    service.Service.create(binary=f"nova-{topic}", topic=topic).start()
objects.host_mapping.discover_hosts(context.get_admin_context())

service.WSGIService("osapi_compute").start()
keep_running()
