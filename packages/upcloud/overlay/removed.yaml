0.6.0:
  ObjectStorage: Use `ManagedObjectStorage`.
0.8.0:
  ManagedDatabaseRedis: Use `ManagedDatabaseValkey`.
  getManagedDatabaseRedisSessions: Use `getManagedDatabaseValkeySessions`.

