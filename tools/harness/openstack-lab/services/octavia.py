"""Load balancers: the real API, and real ports for their addresses. Nothing is balanced."""
from .shared import LOGIN, configure, manage, serve

configure(
    "octavia",
    {
        "api_settings": {
            # Amphora's driver is here to judge flavor profiles.
            "enabled_provider_drivers": "noop_driver:Accepts everything,amphora:Has no worker",
            "default_provider_driver": "noop_driver",
        },
        "controller_worker": {"network_driver": "allowed_address_pairs_driver"},
        "oslo_messaging": {"topic": "octavia"},
        "service_auth": LOGIN,
    },
)
manage("octavia.db.migration.cli", "upgrade", "head")

from octavia.api import app
from octavia.api.drivers.driver_agent.driver_updater import DriverUpdater
from octavia.api.drivers.noop_driver.driver import NoopProviderDriver
from octavia.db import api as db, models
from octavia_lib.api.drivers import exceptions

# Children come before their parents, since deleting a parent takes its children's rows with it.
TABLES = {
    "l7rules": models.L7Rule,
    "l7policies": models.L7Policy,
    "healthmonitors": models.HealthMonitor,
    "members": models.Member,
    "pools": models.Pool,
    "listeners": models.Listener,
    "loadbalancers": models.LoadBalancer,
}
OUTCOMES = {"PENDING_CREATE": "ACTIVE", "PENDING_UPDATE": "ACTIVE", "PENDING_DELETE": "DELETED"}


def decline(*_args):
    """Octavia makes the port itself when its driver cannot."""
    raise exceptions.NotImplementedError()


def finish_pending_work():
    """Reports what a real driver would, once it had done the work."""
    session = db.get_session()
    for kind, table in TABLES.items():
        pending = session.query(table.id, table.provisioning_status).filter(table.provisioning_status.in_(OUTCOMES))
        if done := [{"id": key, "provisioning_status": OUTCOMES[status]} for key, status in pending]:
            updater.update_loadbalancer_status({kind: done})


def application(request, respond):
    response = api(request, respond)
    if request["REQUEST_METHOD"] != "GET":
        finish_pending_work()
    return response


NoopProviderDriver.create_vip_port = decline
api = app.setup_app()
updater = DriverUpdater()
serve("octavia", application)
