orchestration.StackV1:
  description: A Heat stack, the set of resources that OpenStack creates and updates from one template.
  terraform: openstack_orchestration_stack_v1
  id: "<uuid>"
  import: The stack's UUID.
  example:
    name: legacy
    templateOpts: { Bin: '{"heat_template_version":"2018-08-31","resources":{"suffix":{"type":"OS::Heat::RandomString"}}}' }
    environmentOpts: { Bin: "{}" }
    timeout: 30
  properties:
    StackOutputs: The values that the template declares under `outputs`, as Heat has computed them.
    StackOutputs.description: The template's explanation of this output.
    StackOutputs.outputKey: { description: The name that the template gives this output., notSecret: It names an output. }
    StackOutputs.outputValue: The computed value, turned into text.
    capabilities: The capabilities that Heat reports for the stack, usually none.
    creationTime: { description: "When Heat created the stack, in UTC.", format: timestamp }
    description: The stack's description, which Heat takes from the template.
    disableRollback: Leaves the resources of a failed creation in place, instead of having Heat delete them.
    environmentOpts: { description: "The Heat environment, as text under `Bin` or as an address under `URL`.", keys: [Bin, URL, Files] }
    name: { description: "The stack's name, which is unique in the project and starts with a letter.", pattern: "^[a-zA-Z]" }
    notificationTopics: The notification topics that Heat reports for the stack, usually none.
    parameters: Values for the parameters that the template declares, by name.
    status: { description: "The last action and how it went, such as `CREATE_COMPLETE` or `UPDATE_FAILED`.", sample: CREATE_COMPLETE }
    statusReason: { description: "Heat's explanation of `status`, which names the cause of a failure.", sample: Stack CREATE completed successfully }
    templateDescription: The `description` written at the top of the template.
    templateOpts: { description: "The Heat template, as YAML or JSON text under `Bin` or as an address under `URL`.", keys: [Bin, URL, Files] }
    timeout: How many minutes Heat allows for creating or updating the stack.
    updatedTime: { description: "When Heat last updated the stack, in UTC.", format: timestamp }

workflowWorkflowV2:
  description: Finds one Mistral workflow by its name and namespace, with its definition.
  terraform: openstack_workflow_workflow_v2
  example: { name: nightly-backup }
  properties:
    definition: { description: The workflow's source text in Mistral's YAML language., format: yaml }
    input: The parameters that an execution takes, as one comma-separated text.
    namespace: The namespace that tells apart workflows with the same name.
    projectId: { description: The project that owns the workflow. Searching another project takes administrator rights., idOf: [identity.Project], unverified: true }
    scope: { description: Whether only the owning project (`private`) or every project (`public`) can run it., sample: private }
