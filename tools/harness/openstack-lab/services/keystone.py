"""Identity."""
import os

from .shared import AUTH_URL, FOLDER, LAB, configure, manage, serve

keys = {"key_repository": FOLDER / "keystone" / "keys"}
file = configure(
    "keystone",
    {
        "fernet_tokens": keys,
        "fernet_receipts": keys,
        "credential": {"key_repository": FOLDER / "keystone" / "credential-keys"},
        # The fewest that bcrypt allows, since every start of a plugin logs in.
        "identity": {"password_hash_rounds": 4},
        "token": {"expiration": 24 * 60 * 60},
        "cache": {"enabled": True, "backend": "dogpile.cache.memory_pickle"},
    },
)

import keystone.cmd.cli  # imported once for the four commands

owner = ["--keystone-user", str(os.getuid()), "--keystone-group", str(os.getgid())]
manage("keystone.cmd.manage", "db_sync")
manage("keystone.cmd.manage", "fernet_setup", *owner)
manage("keystone.cmd.manage", "credential_setup", *owner)
manage(
    "keystone.cmd.manage",
    "bootstrap",
    f"--bootstrap-password={LAB['password']}",
    f"--bootstrap-region-id={LAB['region']}",
    f"--bootstrap-public-url={AUTH_URL}",
    f"--bootstrap-internal-url={AUTH_URL}",
)

from keystone.server.wsgi import initialize_public_application

os.environ["OS_KEYSTONE_CONFIG_FILES"] = str(file)
serve("keystone", initialize_public_application())
