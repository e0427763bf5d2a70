"""DNS zones and their records. No name server holds them."""
import designate.cmd  # sets up eventlet

import sys

from designate import conf, objects, utils
from designate.api.service import Service as Api
from designate.central.service import Service as Central
from designate.context import DesignateContext
from designate.worker.service import Service as Worker
from oslo_log import log

from .shared import DEFAULTS, HOST, PORTS, configure, database, keep_running, manage

configure(
    "designate",
    {
        "service:api": {
            "listen": f"{HOST}:{PORTS['designate']}",
            "api_base_uri": f"http://{HOST}:{PORTS['designate']}/",
            "api_paste_config": DEFAULTS / "usr/share/designate-common/api-paste.ini",
            "auth_strategy": "keystone",
        },
        "storage:sqlalchemy": {"connection": database("designate")},
    },
)
manage("designate.cmd.manage", "database", "sync")


def report_success(worker, context, zone):
    """In place of telling name servers about a change, and asking them whether they have it."""
    worker.central_api.update_status(context.elevated(all_tenants=True), zone.id, "SUCCESS", zone.serial, zone.action)


Worker._do_zone_action = report_success
utils.read_config("designate", sys.argv)
log.setup(conf.CONF, "designate")
central = Central()
central.start()
Worker().start()

admin = DesignateContext.get_admin_context(all_tenants=True)
pool = central.storage.get_pool(admin, conf.CONF["service:central"].default_pool_id)
pool.ns_records = objects.PoolNsRecordList.from_list([{"hostname": "ns.lab.test.", "priority": 1}])
central.storage.update_pool(admin, pool)

Api().start()
keep_running()
