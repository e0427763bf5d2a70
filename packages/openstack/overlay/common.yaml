adminStateUp: The operator's on and off switch. While it is false, the object exists but handles no traffic.
allTags: Every tag on the object, including those added outside this program.
createdAt: { description: "When the service first recorded the object, in UTC.", format: timestamp }
description: Free text that tells people what the object is for.
id: The identifier that OpenStack gave the object that was found.
ids: The id of every match. The list is empty when nothing matches.
mostRecent: When several objects match, takes the newest instead of failing.
name: The name that OpenStack shows for the object, as distinct from its id.
nameRegex: A regular expression, in Go syntax, that names must match. It is applied after the other filters.
projectId: { description: The id of the project that the object belongs to., idOf: [identity.Project], unverified: true }
region: The OpenStack region whose API is called. Defaults to the provider's region.
revisionNumber: { description: A counter that Neutron raises each time the object changes., sample: 1 }
sortDirection: { description: Whether results come in rising or falling order of `sortKey`., values: [asc, desc], ignoreCase: true }
sortKey: { description: "The Neutron attribute that orders the results, such as `name`.", notSecret: It names an attribute. }
tags: Plain string labels, by which listings and lookups can be filtered.
tenantId:
  description: The id of the owning project, or tenant. Acting for a project other than your own normally takes administrator rights.
  idOf: [identity.Project]
  unverified: true
updatedAt: { description: "When the object last changed, in UTC.", format: timestamp }
valueSpecs: Extra fields sent as they are in the create request, for API extensions that have no property here.
vendorOptions: Workarounds for clouds that depart from standard OpenStack behaviour.
