"""The lab's services. Each module configures one, prepares its database and serves it, in a single process.

src/lab/services.ts starts them as `python3 -m services.NAME`, in a folder that holds lab.json.
"""
