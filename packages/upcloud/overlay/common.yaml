labels:
  description: Your own key-value pairs, for sorting and filtering. Keys are 2 to 32 printable ASCII characters and cannot start with an underscore.
  maxLength: 255
systemLabels: Labels that UpCloud attaches itself. Their keys start with an underscore, and you cannot change them.
zone:
  description: The data centre that it is in, such as `de-fra1` or `fi-hel1`. `getZones` lists them.
  sample: de-fra1
serviceUuid:
  description: The object storage service that this belongs to.
  idOf: [ManagedObjectStorage]
createdAt:
  description: When it was created, in a form such as `2026-01-15 10:30:00 +0000 UTC`, which is not RFC 3339.
  sample: 2026-01-15 10:30:00 +0000 UTC
updatedAt:
  description: When it last changed, in a form such as `2026-01-15 10:30:00 +0000 UTC`, which is not RFC 3339.
  sample: 2026-01-15 10:30:00 +0000 UTC
inverse: Negates the matcher, so that it holds for whatever would otherwise not match.
ignoreCase: Treats upper and lower case alike when comparing. Not for the `exists` and `ip` methods.
rangeStart: The low end of the range that matches.
rangeEnd: The high end of the range that matches.
notAfter: { description: The moment at which the certificate expires., format: timestamp }
notBefore: { description: The earliest moment at which clients accept the certificate., format: timestamp }
