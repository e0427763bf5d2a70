dns.Zone:
  description: A DNS domain that Designate serves, either as its primary or as a copy from other name servers.
  terraform: openstack_dns_zone_v2
  id: "<uuid>"
  import: The zone's UUID. For a zone of another project, add `:` and that project's id.
  importId: [<uuid>, "<uuid>:{projectId}"]
  example: { name: example.com., email: hostmaster@example.com, ttl: 3600 }
  properties:
    attributes: Hints from which Designate picks the pool of name servers, such as `pool_id`.
    disableStatusCheck: { description: "Carries on as soon as Designate accepts a request, without waiting for the change to take effect.", default: false }
    email: { description: "The contact published in the SOA record, which a primary zone must have.", format: email }
    masters: { description: The name servers from which a secondary zone is copied., unordered: true }
    name: { description: "The domain, with its final dot, such as `example.com.`.", pattern: '\.$', sample: example.com. }
    projectId: { description: The project that owns the zone. Acting for another project takes the rights to do so., idOf: [identity.Project], unverified: true }
    ttl: { description: How many seconds resolvers may cache records that have no `ttl` of their own., min: 0, max: 2147483647, sample: 3600 }
    type: { description: Whether the records are managed here (`PRIMARY`) or copied from `masters` (`SECONDARY`)., values: [PRIMARY, SECONDARY], serviceDefault: PRIMARY }

dns.getDnsZone:
  description: Finds one DNS zone by its name, description, contact, status, TTL or type. Arguments such as `serial` and `masters` do not narrow the search.
  terraform: openstack_dns_zone_v2
  like: dns.Zone
  example: { name: "@dns.Zone#name" }
  properties:
    allProjects: Give the text `true` to search every project, which normally takes administrator rights.
    email: { format: false, sample: hostmaster@example.com }
    name: { pattern: false }
    poolId: { description: The pool of name servers that serves the zone., format: uuid }
    serial: { description: "The serial number in the SOA record, which rises with each change.", sample: 1736933400 }
    status: { description: "Whether changes have reached the name servers, such as `ACTIVE`, `PENDING` or `ERROR`.", sample: ACTIVE }
    transferredAt: { description: When a secondary zone was last copied from its masters., format: timestamp }
    version: { description: A counter that Designate raises each time it updates the zone., sample: 1 }

dns.RecordSet:
  description: All DNS records in a zone that have the same name and type.
  terraform: openstack_dns_recordset_v2
  id: "{zoneId}/<uuid>"
  import: The zone's UUID and the record set's UUID, joined by `/`. For another project, put its id and `/` in front.
  importId: ["{zoneId}/<uuid>", "{projectId}/{zoneId}/<uuid>"]
  like: dns.Zone
  example: { zoneId: "@dns.Zone", name: www.example.com., type: A, records: [203.0.113.10], ttl: 300 }
  properties:
    disableStatusCheck: { default: false }
    name: { description: "The full name, with the zone and the final dot, such as `www.example.com.`.", sample: www.example.com. }
    records: { description: "The data of each record as in a zone file, such as `203.0.113.10` or `10 mail.example.com.`.", unordered: true }
    ttl: How many seconds resolvers may cache these records. Defaults to the zone's value.
    type: { description: "The kind of record, such as `A`, `AAAA`, `CNAME`, `MX` or `TXT`.", values: false, sample: A, pattern: "^[A-Z0-9]+$" }
    zoneId: { description: The zone that the records are published in., idOf: [dns.Zone] }

dns.TransferRequest:
  description: An offer to hand a zone over to another project, which completes it with a `TransferAccept`.
  terraform: openstack_dns_transfer_request_v2
  id: "<uuid>"
  import: The transfer request's UUID.
  example: { zoneId: "@dns.Zone", targetProjectId: "@identity.Project" }
  properties:
    disableStatusCheck: { like: "dns.Zone#disableStatusCheck", default: false }
    key:
      description: The one-time code that the receiving project must present. Designate generates it and ignores a value given here.
      secret: With the request's id, it lets another project take over the zone.
    targetProjectId: { description: "The only project that may accept. Without it, any project that has the key can.", idOf: [identity.Project], unverified: true, serviceDefault: "" }
    zoneId: { description: The zone whose ownership is on offer., idOf: [dns.Zone] }

dns.TransferAccept:
  description: Takes over a zone that another project has offered with a `TransferRequest`.
  terraform: openstack_dns_transfer_accept_v2
  id: "<uuid>"
  import: The UUID of the acceptance, not that of the request. Ignore changes to `key` and `disableStatusCheck`, which are not read back.
  example: { zoneTransferRequestId: "@dns.TransferRequest", key: "@dns.TransferRequest#key" }
  properties:
    disableStatusCheck: { like: "dns.Zone#disableStatusCheck", default: false }
    key:
      description: The one-time code from the transfer request, passed on by the zone's owner.
      secret: With the request's id, it lets another project take over the zone.
      idOf: ["dns.TransferRequest#key"]
    zoneTransferRequestId: { description: The offer that is being taken up., idOf: [dns.TransferRequest] }

dns.ZoneShareV2:
  description: Lets another project manage its own record sets in a zone, without handing the zone over.
  terraform: openstack_dns_zone_share_v2
  id: "<uuid>"
  import: The zone's UUID and the share's UUID, joined by `/`. For a zone of another project, add `/` and that project's id.
  importId: ["{zoneId}/<uuid>", "{zoneId}/<uuid>/{projectId}"]
  example: { zoneId: "@dns.Zone", targetProjectId: "@identity.Project" }
  properties:
    projectId: { like: "dns.Zone#projectId" }
    targetProjectId: { description: The project that may add records to the zone., idOf: [identity.Project], unverified: true }
    zoneId: { description: The zone that is opened to the other project., idOf: [dns.Zone] }

dns.getZoneShareV2:
  description: Finds one share of a DNS zone, by its id or by the project it was made for.
  terraform: openstack_dns_zone_share_v2
  like: dns.ZoneShareV2
  example: { zoneId: "@dns.ZoneShareV2#zoneId", targetProjectId: "@dns.ZoneShareV2#targetProjectId" }
  properties:
    allProjects: { like: "dns.getDnsZone#allProjects" }
    shareId: { description: Picks the share with this id from among the zone's., idOf: [dns.ZoneShareV2] }

dns.QuotaV2:
  description: A project's DNS quotas, set by an administrator. Deleting the resource leaves them as they are.
  terraform: openstack_dns_quota_v2
  id: "{projectId}/{region}"
  import: The project's id and the region's name, joined by `/`.
  example: { projectId: "@identity.Project", zones: 20, zoneRecordsets: 1000 }
  properties:
    apiExportSize: { description: How many record sets a zone may have and still be exported., sample: 1000 }
    projectId: { description: The project that the quotas apply to., idOf: [identity.Project], unverified: true }
    recordsetRecords: { description: How many records may share one name and type., sample: 20 }
    zoneRecords: { description: How many records one zone may hold across all its record sets., sample: 500 }
    zoneRecordsets: { description: How many record sets one zone may hold., sample: 500 }
    zones: { description: How many zones the project may own., sample: 10 }
