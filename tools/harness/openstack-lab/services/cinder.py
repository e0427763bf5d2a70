"""Volumes, on the fake driver of Cinder's own tests. No byte is stored."""
import eventlet

eventlet.monkey_patch()

import sys

from cinder import objects

objects.register_all()

from cinder import coordination, rpc, service
from cinder.common.config import CONF
from cinder.tests.fake_driver import FakeLoggingVolumeDriver
from oslo_log import log

from .shared import DEFAULTS, FOLDER, HOST, LOGIN, PORTS, configure, do_nothing, keep_running, manage

configure(
    "cinder",
    {
        "DEFAULT": {
            "osapi_volume_listen": HOST,
            "osapi_volume_listen_port": PORTS["cinder"],
            "api_paste_config": DEFAULTS / "usr/share/cinder-common/api-paste.ini",
            "resource_query_filters_file": DEFAULTS / "etc/cinder/resource_filters.json",
            "enabled_backends": "fake",
            "scheduler_driver_init_wait_time": 1,
            "quota_gigabytes": -1,
            "quota_volumes": -1,
            # The backend's first sign of life then lasts as long as the lab.
            "service_down_time": 365 * 24 * 60 * 60,
        },
        "coordination": {"backend_url": (FOLDER / "cinder").as_uri()},
        "nova": LOGIN,
        "fake": {
            "volume_driver": "cinder.tests.fake_driver.FakeLoggingVolumeDriver",
            "target_helper": "fake",
            "target_ip_address": HOST,
        },
    },
)
manage("cinder.cmd.manage", "db", "sync")

FakeLoggingVolumeDriver.copy_image_to_volume = do_nothing
FakeLoggingVolumeDriver.extend_volume = do_nothing
CONF(sys.argv[1:], project="cinder")
log.setup(CONF, "cinder")
rpc.init(CONF)
coordination.COORDINATOR.start()
service.Service.create(binary="cinder-scheduler").start()
service.Service.create(binary="cinder-volume", host="lab@fake", service_name="fake").start()

service.WSGIService("osapi_volume").start()
keep_running()
