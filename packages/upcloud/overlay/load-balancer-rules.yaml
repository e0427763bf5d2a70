LoadbalancerFrontendRule:
  description: Routes, rewrites, answers or rejects the part of a frontend's traffic that meets some conditions.
  terraform: upcloud_loadbalancer_frontend_rule
  id: "{frontend}/{name}"
  import: "`<load balancer UUID>/<frontend name>/<rule name>`."
  example:
    frontend: "@LoadbalancerFrontend"
    name: api
    priority: 50
    matchers: { paths: [{ method: starts, value: /api }] }
    actions: { useBackends: [{ backendName: "@LoadbalancerBackend#name" }] }
  properties:
    frontend:
      description: The frontend whose traffic is examined, by id rather than name.
      idOf: [LoadbalancerFrontend]
      replaces: It is part of the id.
    matchingCondition: { description: Whether all the matchers must hold (`and`) or any one (`or`)., values: [and, or], default: and }
    name:
      description: What the rule is called, which no other on the frontend may be.
      like: Loadbalancer#name
      replaces: It cannot be renamed.
    priority: { description: "Decides the order of rules: larger numbers run earlier, and ties go by name.", min: 0, max: 100 }

    actions:
      description: What happens to the traffic that matches.
      rules:
        - atLeastOne:
            - httpRedirects
            - httpReturns
            - httpRewritePaths
            - httpRewriteUris
            - setForwardedHeaders
            - setRequestHeaders
            - setResponseHeaders
            - tcpRejects
            - useBackends
      replaces: Actions are fixed.
    actions.httpRedirects:
      description: Sends the client to another URL, or to the same one under another scheme.
      rules:
        - exactlyOne: [location, scheme]
      replaces: Actions are fixed.
    actions.httpRedirects.location: { description: The URL that the client is sent to., replaces: Actions are fixed. }
    actions.httpRedirects.scheme:
      description: The scheme to switch to, keeping the rest of the URL.
      values: [https, http]
      replaces: Actions are fixed.
    actions.httpRedirects.status:
      description: The redirect's status, of which 301 and 308 tell clients that the move is permanent.
      values: [302, 301, 303, 307, 308]
      replaces: Actions are fixed.
      serviceDefault: 302
    actions.httpReturns: { description: "Answers with a fixed response, without asking a backend.", replaces: Actions are fixed. }
    actions.httpReturns.contentType: { description: "The media type of the response, such as `text/plain`.", replaces: Actions are fixed. }
    actions.httpReturns.payload:
      description: The body of the response, encoded as base64.
      maxLength: 4096
      format: base64
      replaces: Actions are fixed.
    actions.httpReturns.status: { description: "The status to answer with, such as 404.", min: 100, max: 599, replaces: Actions are fixed. }
    actions.httpRewritePaths:
      description: Changes the request's path before it is forwarded, leaving the query string alone.
      replaces: Actions are fixed.
    actions.httpRewritePaths.matchPattern:
      description: A regular expression for the paths to change, with groups for the parts to keep.
      maxLength: 255
      replaces: Actions are fixed.
    actions.httpRewritePaths.rewriteTo:
      description: What the match is replaced with, where `\1` stands for its first group.
      maxLength: 255
      replaces: Actions are fixed.
    actions.httpRewriteUris:
      description: Changes the request's whole URI, query string included, before it is forwarded.
      like: LoadbalancerFrontendRule#actions.httpRewritePaths
    actions.httpRewriteUris.matchPattern: A regular expression for the URIs to change, with groups for the parts to keep.
    actions.setForwardedHeaders:
      description: Tells the backend the client's address, scheme and port in `X-Forwarded-*` headers. Give `[{}]` to turn it on.
      maxItems: 100
      replaces: Actions are fixed.
    actions.setForwardedHeaders.active:
      description: A placeholder. To turn the action off, remove its entry.
      replaces: Actions are fixed.
      default: true
    actions.setRequestHeaders: { description: Headers to put on the request before the backend sees it., maxItems: 100, replaces: Actions are fixed. }
    actions.setRequestHeaders.header: { description: "Which header to write, such as `Cache-Control`.", maxLength: 256, replaces: Actions are fixed. }
    actions.setRequestHeaders.value: { description: The text that the header is given., maxLength: 256, replaces: Actions are fixed. }
    actions.setResponseHeaders:
      description: Headers to put on the response before the client sees it.
      like: LoadbalancerFrontendRule#actions.setRequestHeaders
    actions.tcpRejects:
      description: Closes the connection without an answer. Give `[{}]` to turn it on.
      maxItems: 100
      replaces: Actions are fixed.
    actions.tcpRejects.active: { like: "LoadbalancerFrontendRule#actions.setForwardedHeaders.active" }
    actions.useBackends:
      description: Sends the traffic to a backend other than the frontend's default.
      maxItems: 100
      replaces: Actions are fixed.
    actions.useBackends.backendName:
      description: The backend to send it to, by name rather than id.
      idOf: ["LoadbalancerBackend#name"]
      replaces: Actions are fixed.

    matchers: { description: "The conditions, joined by `matchingCondition`. With none, the rule covers all traffic.", replaces: Matchers are fixed. }
    matchers.bodySizes: { description: Compares the length of the request's body with a number., maxItems: 100, replaces: Matchers are fixed. }
    matchers.bodySizes.method:
      description: How the actual number must relate to `value`.
      values: [equal, greater, greater_or_equal, less, less_or_equal]
      replaces: Matchers are fixed.
    matchers.bodySizes.value: { description: "The length to compare with, in bytes.", replaces: Matchers are fixed. }
    matchers.bodySizes.inverse: { replaces: Matchers are fixed., default: false }
    matchers.bodySizeRanges:
      description: Holds when the length of the request's body, in bytes, lies in a range.
      maxItems: 100
      replaces: Matchers are fixed.
    matchers.bodySizeRanges.inverse: { replaces: Matchers are fixed., default: false }
    matchers.bodySizeRanges.rangeEnd: { replaces: Matchers are fixed. }
    matchers.bodySizeRanges.rangeStart: { replaces: Matchers are fixed. }
    matchers.httpStatuses: { description: Compares the response's status with a number., like: "LoadbalancerFrontendRule#matchers.bodySizes" }
    matchers.httpStatuses.value: The status to compare with, such as 404.
    matchers.httpStatusRanges:
      description: Holds when the response's status lies in a range, such as 500 to 599.
      maxItems: 100
      replaces: Matchers are fixed.
    matchers.httpStatusRanges.inverse: { replaces: Matchers are fixed., default: false }
    matchers.httpStatusRanges.rangeEnd: { replaces: Matchers are fixed. }
    matchers.httpStatusRanges.rangeStart: { replaces: Matchers are fixed. }
    matchers.srcPorts: { description: Compares the port that the client connects from with a number., like: "LoadbalancerFrontendRule#matchers.bodySizes" }
    matchers.srcPorts.value: The port number to compare with.
    matchers.srcPortRanges:
      description: Holds when the port that the client connects from lies in a range.
      maxItems: 100
      replaces: Matchers are fixed.
    matchers.srcPortRanges.inverse: { replaces: Matchers are fixed., default: false }
    matchers.srcPortRanges.rangeEnd: { replaces: Matchers are fixed. }
    matchers.srcPortRanges.rangeStart: { replaces: Matchers are fixed. }
    matchers.numMembersUps:
      description: Compares how many of a backend's members are healthy with a number, for example to fail over.
      like: LoadbalancerFrontendRule#matchers.bodySizes
    matchers.numMembersUps.backendName:
      description: The backend whose members are counted, by name rather than id.
      maxLength: 255
      idOf: ["LoadbalancerBackend#name"]
      replaces: Matchers are fixed.
    matchers.numMembersUps.value: { description: The count of healthy members to compare with., min: 0, max: 100 }
    matchers.srcIps: { description: Tests the address that the client connects from., maxItems: 100, replaces: Matchers are fixed. }
    matchers.srcIps.value: { description: "One address, or a block such as `203.0.113.0/24`.", format: ipOrCidr, replaces: Matchers are fixed. }
    matchers.srcIps.inverse: { replaces: Matchers are fixed., default: false }
    matchers.hosts: { description: Tests which host name the client asked for., maxItems: 100, replaces: Matchers are fixed. }
    matchers.hosts.value: { description: "The host name to look for, such as `api.example.com`.", maxLength: 255, replaces: Matchers are fixed. }
    matchers.hosts.inverse: { replaces: Matchers are fixed., default: false }
    matchers.httpMethods: { description: "Tests the request's verb, such as `POST`.", maxItems: 100, replaces: Matchers are fixed. }
    matchers.httpMethods.value:
      description: The verb to look for, in upper case.
      values: [GET, HEAD, POST, PUT, PATCH, DELETE, CONNECT, OPTIONS, TRACE]
      replaces: Matchers are fixed.
    matchers.httpMethods.inverse: { replaces: Matchers are fixed., default: false }
    matchers.paths: { description: "Tests the path of the request's URL, such as `/api/users`.", maxItems: 100, replaces: Matchers are fixed. }
    matchers.paths.method:
      description: How the text is compared with `value`. The `exists` and `ip` methods take no `value`.
      values: [exact, substring, regexp, starts, ends, domain, ip, exists]
      replaces: Matchers are fixed.
    matchers.paths.value:
      description: The text to look for, or a regular expression when `method` is `regexp`.
      maxLength: 255
      replaces: Matchers are fixed.
    matchers.paths.ignoreCase: { replaces: Matchers are fixed., default: false }
    matchers.paths.inverse: { replaces: Matchers are fixed., default: false }
    matchers.urls: { description: "Tests the host and path together, such as `example.com/login`.", like: "LoadbalancerFrontendRule#matchers.paths" }
    matchers.urlQueries: { description: Tests the whole query string as one piece of text., like: "LoadbalancerFrontendRule#matchers.paths" }
    matchers.urlParams: { description: Tests one named parameter of the query string., like: "LoadbalancerFrontendRule#matchers.paths" }
    matchers.urlParams.name: { description: Which query parameter to test., maxLength: 255, replaces: Matchers are fixed. }
    matchers.cookies: { description: Tests one named cookie that the client sends., like: "LoadbalancerFrontendRule#matchers.paths" }
    matchers.cookies.name: { description: "Which cookie to test, such as `session`.", maxLength: 255, replaces: Matchers are fixed. }
    matchers.requestHeaders: { description: Tests one named header that the client sends., like: "LoadbalancerFrontendRule#matchers.paths" }
    matchers.requestHeaders.name: { description: "Which header to test, such as `Content-Type`.", maxLength: 255, replaces: Matchers are fixed. }
    matchers.responseHeaders:
      description: Tests one named header that the backend returns.
      like: LoadbalancerFrontendRule#matchers.requestHeaders
    matchers.headers: { like: "LoadbalancerFrontendRule#matchers.requestHeaders", deprecated: Use `requestHeaders`. }
