autoscalerUi:
  column: Autoscaler

  state:
    'off': { label: Not autoscaled, next: No bounds were found and no autoscaler reports. }
    checking: { label: Checking, next: Reading the autoscaler’s report. }
    paused: { label: Paused, next: No nodes are added or removed until it is resumed. }
    no-access: { label: No access, next: 'You may not read the autoscaler’s report. A Rancher administrator can apply the read-only role “View Autoscaler”, and a cluster owner can then give it to you.' }
    unreachable: { label: Unreachable, next: The autoscaler’s report could not be fetched. The autoscaler may still be working. Check the cluster’s connection. }
    unreadable: { label: Unreadable, next: Compare its raw text with the autoscaler’s logs. }
    not-running: { label: Not running, next: Bounds are set but no autoscaler reports. Check its Deployment and logs. }
    stale: { label: Stale report, next: 'The autoscaler has not reported for a while. Check its logs.' }
    starting: { label: Starting, next: The autoscaler has just started. Its first full report should follow within a minute. }
    unhealthy: { label: Unhealthy, next: 'Too many nodes are not ready, so their pool cannot grow, or all scaling has stopped. Repair or remove them.' }
    backoff: { label: Backoff, next: 'A scale-up failed, so the autoscaler skips that pool for 5 to 30 minutes. Look for the cause on its machines.' }
    scaling-up: { label: Scaling up, next: Nodes are on their way. There is nothing to do unless they fail to join. }
    scaling-down: { label: May scale down, next: Some nodes are candidates for removal. They are removed if they stay unneeded. }
    at-max: { label: At maximum, next: '{waiting, select, true {Pods are waiting for a node, and a pool is at its maximum. Pending pods shows whether raising it would help.} other {A pool is at its maximum. That matters only if pods have to wait for it.}}' }
    pods-waiting: { label: Pods waiting, next: Some pods have had no node for over two minutes. Pending pods shows why. }
    karpenter: { label: Karpenter, next: 'Karpenter scales this cluster, so it needs no cluster-autoscaler.' }
    steady: { label: Steady, next: The autoscaler is not adding or removing nodes. }

  cause:
    pausing: The autoscaler is being paused. It has not stopped yet.
    resuming: The autoscaler’s pod is starting. Its first report should follow within a few minutes.
    provisioning: The cluster is still being provisioned. The autoscaler starts once the cluster is ready.
    logged-out: 'Your Rancher login has expired, so the autoscaler’s report cannot be read.'
    slow-start: 'It first started over five minutes ago. If this lasts, it keeps restarting or is misconfigured; check its logs.'
    start-message: 'The autoscaler cannot act yet: {message}'
    installing: Rancher is installing the autoscaler. That takes a few minutes.
    install-failed: 'Rancher could not install the autoscaler: {detail}'
    feature-off: 'Bounds are set, but Rancher’s cluster-autoscaling feature is off, so nothing acts on them.'
    prime-only: 'Bounds are set, but this Rancher runs autoscalers only in Rancher Prime. Install one yourself, or remove the bounds.'
    no-chart-repository: 'Rancher has no chart to install the autoscaler from. Set cluster-autoscaler-chart-repository, then restart Rancher.'
    pod-failing: 'Its pod {pod} is failing: {reason}{restarts, plural, =0 {} one {, restarted once} other {, restarted # times}}. Check its logs.'
    status-disabled: 'The autoscaler runs with --write-status-configmap=false, so it publishes no report. Remove that flag.'
    not-installed: 'Bounds are set, but no autoscaler was found to read them.'

  causeLabel:
    pausing: Pausing
    provisioning: Provisioning
    installing: Installing
    logged-out: Logged out

  statusFault:
    empty: The autoscaler’s report is empty.
    too-large: 'The report is over 2 MiB, which no autoscaler writes.'
    too-complex: The report has too many YAML aliases or levels of nesting.
    malformed: 'The report is not valid YAML: {detail}.'
    cut-off: The report is cut off at “{detail}”.
    foreign: The status ConfigMap holds something other than an autoscaler’s report.

  problem:
    forbidden: 'A permission is missing: {detail}.'
    unauthorized: The server did not accept your credentials for this request (401).
    logged-out: Your Rancher login has expired.
    out-of-reach: 'It was deleted, or you no longer have access to it.'
    not-found: 'It does not exist: {detail}'
    conflict: 'Someone else changed it at the same time: {detail}'
    expired: The list kept expiring while it was being read.
    invalid: 'The server refused it: {detail}'
    throttled: The server asks for fewer requests (429).
    server: 'The server failed: {detail}'
    unexpected-reply: 'The reply was not from the Kubernetes API; a proxy or a login page may be in the way.'
    timeout: No reply came in time.
    offline: The browser could not reach Rancher.
    not-ready: The cluster is not connected to Rancher.

  broken:
    unloaded: 'A part of the autoscaler extension could not be loaded. It may have been upgraded.'
    error: 'The autoscaler extension could not work this out: {error}'
    reload: Reload the page
    brief: Reload needed
    form: 'The autoscaler extension cannot check this save, and old machine counts could be put back. Reload the page and make your change again.'
    download: '{file} could not be made'
  outcome:
    saved: Saved.
    needless: Nothing had to be changed.
    changed: 'Not saved: something has changed, so the result would differ from the preview. Review it and save again.'
    overwritten: 'The change was saved, but something else has changed it again. Review the current values.'
    failed: 'Not saved. {problem}'
    unconfirmed: '{problem} It is not certain that the change was saved. Trying again sends only what is still missing.'

  reading:
    loading: Loading…
    retry: Try again
    cut: 'Only the first {limit, number} were read. The rest are left out.'
    onlyNamespace: 'You may list these only in {namespace}, so those of other namespaces are left out.'

  duration:
    seconds: '{count} s'
    minutes: '{count} min'
    hours: '{count} h'
    days: '{count, plural, one {# day} other {# days}}'
  age:
    ago: '{age} ago'
    for: for {age}
    old: '{age} old'
    began: It began {age} ago.
    reported: Reported {age} ago
    asOf: Showing what was read {age} ago.
  paging:
    previous: Previous
    next: Next
    range: '{first, number}–{last, number} of {total, number}'
  dialog:
    cancel: Cancel
    close: Close
    save: Save
  popover:
    label: Autoscaler of {cluster}

  menu:
    edit: Edit Scaling
    pause: Pause Autoscaler
    resume: Resume Autoscaler
  actions:
    edit: Edit scaling
    editShort: Edit
    editPool: Edit {pool}
    hold: Hold
    holdPool: Hold {pool}
    release: Release
    releasePool: Release {pool}
    pause: Pause
    resume: Resume
    details: Open details
    snapshot: Download snapshot
    csv: Download CSV
    why: Why?
    more: More
    viewerRole: Download the role “View Autoscaler”
    viewInstall: View the installation in Continuous Delivery
    logIn: Log in again
    all: Show all {count}
    fewer: Show fewer

  columns:
    actions: Actions
    alert: Alerts when
    atMax: 'At maximum, pods waiting'
    atMin: 'At minimum, cluster mostly idle'
    autoscale: Autoscale
    bounds: Bounds
    cause: Cause
    change: Change
    cluster: Cluster
    collected: Collected
    count: Count
    cpu: CPU
    memory: Memory
    more: More
    other: GPUs or pod slots
    then: Then
    created: Created
    finding: Needs attention
    firstSeen: First seen
    frees: Would free
    headroom: Headroom
    history: Size over time
    id: ID
    keptBecause: Kept because (inferred)
    kind: Kind
    lastSeen: Last seen
    machine: Machine
    max: Maximum
    message: Message
    min: Minimum
    namespace: Namespace
    needs: Needs
    nextMachine: Next machine
    node: Node
    nodes: Nodes
    object: Object
    pausedAt: Paused at
    pausedBy: Paused by
    peak: Peak
    pool: Pool
    pools: Pools
    ready: Readiness
    readyNodes: Ready nodes
    reason: Reason
    requested: Requested
    select: Select
    severity: Severity
    size: Size
    state: State
    suggests: The evidence suggests
    time: Time
    took: Became a node after
    verdict: Will it get a node? (inferred)
    waiting: Waiting
    waitingPods: Waiting pods
    waitingSince: Waiting since
    workload: Workload

  role:
    etcd: etcd
    controlPlane: control plane
    worker: worker
  pool:
    all: All pools
    range: '{now} between a minimum of {min} and a maximum of {max}'
    readyAndWanted: '{ready} ready, {wanted} wanted'
    wanted: '{wanted} wanted'
    machines: '{wanted, plural, one {# machine} other {# machines}}'
    countUnknown: Size unknown
    backoff: 'Backoff: {reason}'
    timedOut: timed out waiting for a node
    noReason: no reason reported
    more: '{count, plural, one {# more pool} other {# more pools}}'
    candidates: '{count, plural, one {# candidate} other {# candidates}} for removal'
    held: Held; was {min}–{max}
    holdBroken: Its bounds were changed during a hold. Before the hold they were {min}–{max}.
    fixed: Fixed size
    countOwned: Count owned by {manager}
    infrastructure: the infrastructure
    unreported: Not reported
    unknown: Unknown
    manual: Not autoscaled
  nodeCount:
    ready: '{ready} of {registered, plural, one {# node} other {# nodes}} ready'
    unready: '{count} unready'
    notStarted: '{count} starting'
    unregistered: '{count} not joined yet'
    longUnregistered: '{count} never joined'
  readOnly:
    no-permission: You may view this scaling but not change it.
    not-visible: 'Its bounds are on a Cluster API object in Rancher’s local cluster, which you may not read. Ask a Rancher administrator.'
    topology: 'A ClusterClass would revert an edit made here. Edit the Cluster {cluster} at {path}.'
    control-plane: The autoscaler does not scale a control plane.
    feature-off: Rancher’s cluster-autoscaling feature is off.
    prime-only: This Rancher runs autoscalers only in Rancher Prime.
    no-chart-repository: Rancher has no chart repository for the autoscaler.
    no-autoscaler: It is not known which autoscaler would read this pool’s bounds.
    eks: Bounds are set on the node group in EKS or on its Auto Scaling group.
    aks: Bounds are set on the node pool in AKS.
    gke: Bounds are set on the node pool in GKE.
    elsewhere: Bounds are set at the cloud provider or in the autoscaler’s --nodes flags.

  pause:
    title: '{action, select, pause {Pause} other {Resume}} {count, plural, one {the autoscaler of {cluster}} other {the autoscalers of # clusters}}'
    effect: '{action, select, pause {The autoscaler adds no nodes for waiting pods, and removes none, until you resume.} other {Nodes are added and removed again, within each pool’s bounds.}}'
    reason: Reason (optional)
    reasonHint: Shown with your name for as long as the pause lasts.
    forRollout: Rollout in progress
    willPrompt: You will be prompted to resume when the rollout has ended.
    resumePrompt: 'Rollout ended: resume'
    by: Paused by {by}
    because: ': {reason}'
    checking: 'Checking {count} clusters, {checking} to go…'
    progress: '{done} of {count} done{waiting, plural, =0 {} other {, # ready}}{skipped, plural, =0 {} other {, # skipped}}{failed, plural, =0 {} other {, # failed}}'
    drift: '“{pool}” has {from, plural, one {# machine} other {# machines}}, but its count is {to}. Any change to the cluster, including this one, makes Rancher scale it to {to}. To avoid that, fix the count first.'
    reasonNotSaved: Your reason was not saved.
    results: Result for each cluster
    ofCluster: '{cluster}: {text}'
    allDone: '{action, select, pause {Paused} other {Resumed}} {count, plural, one {the autoscaler of {cluster}} other {the autoscalers of # clusters}}'
    someDone: '{action, select, pause {Paused} other {Resumed}} {done} of {count} clusters{skipped, plural, =0 {} other {, # skipped}}{failed, plural, =0 {} other {, # failed}}'
    resumedOne: Resumed the autoscaler of {cluster}
    notResumedOne: Could not resume the autoscaler of {cluster}
  pauseCaveat:
    other-autoscaler: 'A second autoscaler, {name} in {namespace}, ignores this pause and keeps scaling.'
    drift-unknown: 'Its MachineDeployments could not be read. If a pool’s count differs from its machines, this change makes Rancher enforce the count.'
  step:
    checking: Checking
    waiting: Ready
    working: Saving
    done: Done
    skipped: 'Skipped. {reason}'
    failed: '{reason}'
  noPause:
    already-paused: 'It is already paused{hasNote, select, true { by {by}} other {}}.'
    not-paused: It is not paused.
    not-autoscaled: It has no autoscaler.
    unknown: 'The cluster could not be read, so its autoscaler was not found.'
    drift: You did not confirm the change to its machines.
    no-permission: You may not pause or resume this autoscaler.
    cloud: 'The cloud runs this autoscaler, so it cannot be paused from here. Turn off autoscaling on the node pool instead.'
    not-found: 'The autoscaler’s Deployment was not found, so it cannot be paused from here.'
    several: 'More than one autoscaler is installed, so pausing one would not stop scaling.'
    not-managed: 'Rancher runs no autoscaler here, so there is nothing to pause.'

  tab:
    title: Autoscaler
    needsAttention: Needs attention
    pools: Pools
    views: Details
    rawStatus: Raw report
    rawCut: 'Only the first {limit, number} characters are shown. The snapshot has all of them.'
    snapshotLacks: The snapshot is incomplete
    unchecked: 'Could not check {checks}. {problem}'
  topic:
    whatIf: What if
    rehearsal: Rehearsal
    spare: Spare room
    savings: Savings
  view:
    summary: Summary
    events: Events
    pending: Pending pods
    nodes: Nodes
    capacity: Capacity
    history: History
    setup: Setup
  check:
    events: events
    pods: pods
    podDisruptionBudgets: disruption budgets
    persistentVolumeClaims: volume claims
    persistentVolumes: volumes
    storageClasses: storage classes
    csiNodes: volume limits
    daemonSets: DaemonSets
    statefulSets: StatefulSets
    horizontalPodAutoscalers: HorizontalPodAutoscalers
    namespaces: namespaces
    nodes: nodes
    machines: machines
    machineSets: machine sets
    machineDeployments: drift and rollouts
    autoscalers: the autoscaler’s settings
  history:
    about: About these charts
    reach: The charts begin
    sources: 'They are drawn from events, which usually last an hour, and from what this page has seen; when a pool shrank is inferred. A cross marks a failed scale-up.'
    description: 'Size of {pool}: {steps}.{failures, plural, =0 {} one { One scale-up failed.} other { # scale-ups failed.}}'
    step: '{size} at {time}'

  start:
    title: Turn on autoscaling
    available: 'Choose Edit scaling and give a worker pool a minimum and a maximum. Rancher then installs the autoscaler.'
    ask-owner: A cluster owner can give a worker pool a minimum and a maximum. Rancher then installs the autoscaler.
    feature-off: 'Rancher can run an autoscaler for you, but its cluster-autoscaling feature is off. An administrator can turn it on, which restarts Rancher.'
    features: Open feature flags
    prime-only: 'From 2.14, Rancher runs an autoscaler for you only in Rancher Prime. You can run one yourself.'
    no-chart-repository: 'Rancher can run an autoscaler for you once it is started with a cluster-autoscaler-chart-repository.'
    native: 'Install the cluster-autoscaler with its clusterapi provider, then choose Edit scaling to give a pool its bounds.'
    eks: Install the cluster-autoscaler with its aws provider. This tab finds it automatically.
    aks: Turn on autoscaling for a node pool in AKS. This tab finds it automatically.
    gke: Turn on autoscaling for a node pool in GKE. This tab finds it automatically.
    other: Install the cluster-autoscaler for this cluster’s provider. This tab finds it automatically.
    install: 'Nothing in this cluster’s pools stands in the way of running your own. Use a kubeconfig from Rancher that has this cluster and local.'
    notNow: 'Do not install the autoscaler’s rancher provider here as things are:'
    chart: The cluster-autoscaler Helm chart

  recipe:
    rights: 'Create a Rancher user with only the role User-Base. Set USER_ID to its ID, and give it these rights. They cover the Machines of every cluster in this namespace.'
    secret: 'Log in as that user, and create an API key with no scope. Set TOKEN to its bearer token, and store it with Rancher’s certificate.'
    values: 'Save this as values.yaml. It includes a job that renews the token, which restarts the autoscaler each time.'
    install: 'Install the chart. Then choose Edit scaling here.'
  obstacle:
    erases: 'It would erase {fields} of the pool “{pool}”{replaces, select, true {, and so replace all of that pool’s machines} other {}}.'
    no-quantity: 'It fails while the pool “{pool}” has no machine count.'
    long-name: 'It cannot find the machines of “{pool}”: with the cluster’s name, that name is over 63 characters.'
    no-provider-id: 'It fails while the machine “{machine}” has no provider ID.'
    no-release: 'We know of no release of it for Kubernetes {version}.'

  severity:
    all: All severities
    warning: Warning
    normal: Normal
  events:
    last: The last events
    search: Search events
    repeats: '{count, number} times'
    none: The autoscaler has no recent events. Kubernetes usually keeps them for an hour.
    noMatch: No event matches these filters.

  pending:
    none: No pod is waiting for a node.
    pods: '{count, plural, one {# pod} other {# pods}}'
    waiting: '{count, plural, one {# pod} other {# pods}} waiting'
    from: 'From {pools}.'
    kindIn: '{kind} in {namespace}'
    noRequests: Its pods request nothing.
    requests: 'Each pod requests {requests}.'
    autoscaler: What the autoscaler says
    spare: 'These are placeholders. They keep spare room, and no workload is waiting.'
    somePools: '{count, plural, =0 {The cluster} one {One pool} other {# pools}}'
    forSome: '{count, plural, one {# pod} other {# pods}}: {text}'
    tight: '“{pool}” is empty, so this rests on its declared size. A real node has less to give, and may be too small.'
    raise: 'With a maximum of {max}, “{pool}” would take {count, plural, one {# pod} other {# pods}}.'
    leftOver: '{count, plural, one {# pod} other {# pods}} would still wait.'
    wouldNotFit: 'would not fit it. A new node:'
    scheduler: What the scheduler says
    eachPool: How each pool compares

  verdict:
    at-max: A pool’s maximum is too low
    cluster-limit: The cluster is at its limit
    backoff: The pool that fits is in backoff
    unhealthy: The pool that fits, or the cluster, is unhealthy
    undeclared: An empty pool does not declare what the pod needs
    storage: It waits for storage, not for a node
    never-fits: No pool fits
    unknown: Unknown
    expendable: Its priority is too low
    node-bound: It belongs on one node
    halted: No node is added until the autoscaler runs
    failing: The machines of the pool that fits fail to start
    draining: A draining node holds back the pool
    will-grow: A pool fits and has room to grow
    coming: Nodes are on their way
    has-room: It will fit on a node that exists

  verdictAdvice:
    cluster-limit: 'Raise --max-nodes-total, --cores-total or --memory-total on the autoscaler.'
    backoff: Fix the cause of the failed scale-up. The autoscaler tries again within 30 minutes.
    unhealthy: Repair or remove the pool’s unready nodes.
    storage: 'Check its PersistentVolumeClaims, their StorageClass, and where its volumes are.'
    expendable: Give it a higher priority if it should get a node.
    node-bound: 'Make room on that node, or give the DaemonSet a higher priority.'
    failing: The Summary of the Autoscaler tab names the machines and their error.
    draining: A node is added once that drain has ended.

  misfit:
    cordoned: { reason: is cordoned, next: Uncordon it. }
    taint: { reason: 'has the taint {taint}', next: Add a toleration if the pod belongs there. }
    label: { reason: 'does not match {label}', next: 'Correct the pod’s selector, or give a pool that label.' }
    claim-missing: { reason: 'cannot mount a claim that does not exist:', next: Create the claim. }
    claim-unbound: { reason: 'cannot mount a claim that has no volume:', next: Check the claim and its StorageClass. }
    claim-in-use: { reason: 'cannot mount a claim that only one pod may use:', next: 'Stop the pod that has it, or give this one its own claim.' }
    volume-elsewhere: { reason: 'does not match {label}, so it cannot reach the volume of', next: 'Make room where the volume is, or move the data.' }
    pod-slots: { reason: has no pod slot left, next: Allow more pods on each node. }
    resource: { reason: 'has {room} {resource} free, and the pod requests {wanted}', next: 'Lower the pod’s requests, or use nodes that have more.' }
    host-port: { reason: 'has host port {port} in use by', next: Use another host port. }
    volume-limit: { reason: 'can attach no more than {limit} volumes of {driver}', next: 'Use fewer volumes, or another machine type.' }
    topology-label: { reason: 'lacks the label {topologyKey}', next: 'Label the pool’s nodes, or change the pod’s topology key.' }
    spread: { reason: 'would take the pod’s spread over {topologyKey} past a skew of {maxSkew}', next: 'Allow more skew, or make room in the emptiest zone or host.' }
    affinity: { reason: 'has no pod with {selector} in the same {topologyKey}', next: 'Make room beside those pods, or make the affinity preferred.' }
    anti-affinity: { reason: 'breaks the pod’s anti-affinity, as it shares its {topologyKey} with', next: Make the anti-affinity preferred instead of required. }
    shunned: { reason: 'shares its {topologyKey} with a pod whose anti-affinity excludes this one:', next: Make the anti-affinity preferred instead of required. }
    undeclared: { reason: 'is not declared to have {what}', next: 'If its machines have that, add it to the pool’s capacity.' }

  doubt:
    unread: 'The cluster’s {list, select, persistentVolumeClaims {PersistentVolumeClaims} persistentVolumes {PersistentVolumes} storageClasses {StorageClasses} csiNodes {CSINodes} daemonSets {DaemonSets} podDisruptionBudgets {disruption budgets} priorityExpander {pool priorities} other {{list}}} were not read.'
    pods-unread: Not all of the cluster’s pods were read.
    resource-claims: 'A pod claims devices, which is not simulated.'
    other-scheduler: 'A pod uses the scheduler “{scheduler}”, which is not simulated.'
    static-volumes: 'A claim may bind to a volume that exists already, which is not simulated.'
    no-pool: The node could not be traced to a pool.
    no-template: 'A pool has no node to compare with, and does not declare the size of one.'
    gpus-awaited: 'The pool’s first node is still starting, so it is not known how many GPUs its nodes have.'
    expander: 'Several pools fit, and the choice of the “{expander}” expander cannot be predicted.'
    priority-class: 'The value of the PriorityClass “{name}” was not read.'
    unsimulated-refusal: 'The scheduler refuses the pod for a reason that is not simulated: “{reason}”.'
    too-large: 'Clusters of more than {limit, number} nodes are not simulated.'
    halted: 'This assumes that the autoscaler runs, which it does not now.'
    no-rest: 'The cluster never comes to rest: the autoscaler keeps removing a node and adding one again.'
    disagrees: 'A pool seems to fit, but the autoscaler last refused this pod. Its event may be out of date.'
  outlook:
    on-its-way: A scale-up was triggered
    refused: No scale-up was triggered
    undecided: No recent decision
    unread: Its events were not read
    expendable: Ignored, because its priority is too low
    node-bound: It does not scale up for a DaemonSet
  fit:
    at-max: 'would fit it, but is at its maximum.'
    backoff: 'would fit it, but is in backoff.'
    unhealthy: 'would fit it, but is unhealthy.'
    growing: 'would fit it, and is growing.'
    fits: 'would fit it, and has room to grow.'
    unknown: could not be compared with it.
  refusal:
    cluster-limit: '{pools}: a limit for the whole cluster is reached ({text}).'
    max-size: '{pools}: at the maximum size.'
    backoff: '{pools}: in backoff after a failed scale-up.'
    not-ready: '{pools}: too many unready nodes to grow.'
    all-or-nothing: '{pools}: not all of the pods would fit, and the request is all or nothing.'
    filtered: '{pools}: ruled out by the expander.'
    execution-failed: '{pools}: the scale-up was tried and failed.'
    insufficient: '{pools}: even an empty node is too small ({text}).'
    too-many-pods: '{pools}: a new node would have no pod slot left.'
    taint: '{pools}: the pod does not tolerate a taint.'
    volume-zone: '{pools}: the pod’s volume is in another zone or on another node.'
    volume-limit: '{pools}: a node cannot attach that many volumes.'
    volume-claim: '{pools}: the pod’s storage is not available.'
    node-selector: '{pools}: the nodes lack the labels that the pod selects.'
    pod-affinity: '{pools}: a new node would break a pod affinity rule.'
    topology-spread: '{pools}: a new node would break the pod’s topology spread.'
    host-port: '{pools}: a host port is taken even on a new node.'
    node-name: '{pools}: the pod asks for one node by name.'
    unschedulable: '{pools}: the sample node is cordoned.'
    resource-claim: '{pools}: a new node would lack a device that the pod claims.'
    other: '{pools}: {text}'

  resource:
    cpu: CPU
    memory: Memory
    gpu: GPU
  fate:
    removing: Being removed
    candidate: Candidate
    free: Can be removed
    kept: Kept
    unknown: Unknown
  nodes:
    none: The cluster has no nodes.
    noMatch: No node matches these filters.
    search: Search nodes and workloads
    ready: Ready
    notReady: Not ready
    allFates: All states
    noPool: No known pool
    share: '{share, number, percent}'
    threshold: 'Scale-down threshold: {threshold, number, percent}'
    held: '{nodes, plural, one {# node} other {# nodes}} {nodes, plural, one {is} other {are}} kept only by {workloads, plural, one {this workload} other {these # workloads}}:'
    removable: '{each, plural, one {# node} other {# nodes}} can be removed{all, select, true {} other {, but only {together} of them together}}.'
    nearest: 'The closest match:'
    cooldown: 'Scale-down waits until {time}, after {cause, select, failure {a failed removal} other {a scale-up}}.'
    overlooked: 'The autoscaler marks it as unneeded, but cannot drain it: “safe-to-evict” does not get a pod past its budget.'
    notWithOthers: 'It can be removed alone, but is likely to be needed once other nodes are removed.'
    moreReasons: '(and {count} more)'
    moreWorkloads: and {count} more
    inferred: 'The autoscaler publishes no reasons. These are inferred with the rules of version {version}{assumed, select, true { (assumed)} other {}} and each pool’s tuning.'
    onceRunning: Can be removed once the autoscaler runs.
    podsCut: 'Only the first {limit, number} pods were read, so some nodes look emptier than they are.'
    onlyTimers: Can be removed. The autoscaler waits {time} first.
  blocker:
    deletion-hangs: This machine is already being deleted, and its deletion hangs.
    cluster-unhealthy: The cluster is unhealthy.
    scale-down-off: Scale-down is turned off.
    not-autoscaled: It is in no autoscaled pool.
    pool-at-min: 'Its pool is {held, select, true {held at} other {at its minimum of}} {min}.'
    rollout: Its pool is being rolled out.
    scale-down-disabled: It is protected from scale-down.
    starting: It is still starting.
    unready: 'It is not ready, and unready nodes are not removed.'
    removal-fails: 'Its removal has failed {count} times: “{text}”'
    utilization: '{share, number, percent} of its {resource, select, cpu {CPU} gpu {GPUs} other {memory}} is requested; the threshold is {threshold, number, percent}.'
    until-complete: may not be evicted before it completes.
    not-replicated: '{controller, select, none {has no controller that would recreate it} other {has a custom controller ({controller}), so the autoscaler does not evict it}}.'
    min-replica-count: 'has {count, plural, one {# replica} other {# replicas}}, and the autoscaler moves no workload with fewer than {min}.'
    system-pod: runs in kube-system without a disruption budget.
    not-safe-to-evict: is marked as not safe to evict.
    local-storage: has local storage.
    disruption-budget: may not be disrupted under the budget
    two-budgets: 'is under more than one disruption budget ({budgets}), so Kubernetes refuses to evict it.'
    no-other-node: can run on no other node.
    no-room: would find no room on another node.
  release:
    deletion-hangs: Summary says what it waits for.
    cluster-unhealthy: Scaling resumes when enough nodes are ready.
    scale-down-off: Remove the flag --scale-down-enabled=false.
    not-autoscaled: '{role, select, controlPlane {etcd and control plane nodes are not meant to be autoscaled.} karpenter {Karpenter manages it.} other {Turn on autoscaling for its pool.}}'
    pool-at-min: '{held, select, true {Release the pool.} other {Lower the minimum.}}'
    rollout: Scale-down resumes when the old machines are gone.
    scale-down-disabled: That is its annotation cluster-autoscaler.kubernetes.io/scale-down-disabled.
    starting: The autoscaler counts it as on its way.
    unready: 'Repair it, or remove the flag --scale-down-unready-enabled=false.'
    removal-fails: Fix that error. The autoscaler keeps trying.
    utilization: 'Lower its pods’ requests{tunable, select, true {, or raise the pool’s threshold} other {}}.'
    min-replica-count: 'Add replicas, or lower --min-replica-count.'
    two-budgets: Change the selectors so that only one matches.
    no-other-node: Add a node that it can run on.
    no-room: Free up room on another node.
  remedy:
    loosen-budget: 'Change the budget’s {field} from {from} to {to}. Pods can then be evicted, and at least {remaining} of {pods} keep running.{volumes, select, none {} other { Each loses its data in {volumes}.}}'
    allow-volumes: 'Let {count, plural, one {this pod} other {these # pods, one at a time,}} be evicted. The data in {volumes} is lost, and no other pod restarts. A replacement can keep its own node in the same way.'
    unprotect: 'Allow scale-down. The autoscaler then evicts the pods of {count, plural, one {this node} other {these # nodes}}, and deletes {count, plural, one {it} other {them}}.'
    lower-minimum: Lower it to {size}.
    release-hold: Release the pool.
    bare-pod: 'Evicting “{name}” would delete it for good. Its owner can run it from a Deployment.'
    job: 'Evicting a pod of “{name}” can fail the Job. Wait for it to complete.'
    single-replica: '“{name}” has one replica, and would be down while it moves. Its owner can add a second replica.'
    primary: '“{name}” seems to be a primary, or is protected alone. Its owner has to switch over first.'
    no-majority: '“{name}” has two replicas. If they need a quorum, evicting one loses it. Its owner can add a third.'
    unhealthy: 'Only {healthy} of the {wanted} pods of “{name}” are healthy. Repair those that run, and delete those that have failed.'
    too-few: 'The budget “{name}” wants {wanted} pods, and only {healthy} run. Its owner has to check whether replicas are missing.'
    uncounted: 'Kubernetes has not been able to count the pods of the budget “{name}”, so a lower limit would not help. Its conditions say why. A Job’s pod with the same labels is a common cause.'
    host-path: 'Its volume “{volume}” is on the node’s disk, and would be lost with the node. Its owner has to move that data first.'
    needs-budget: 'Its owner can give “{name}” a disruption budget that lets one pod go at a time.'
    marked: 'Someone has marked “{name}” on purpose. Only its owner can say that it may be evicted.'
    unread: 'It is not known whether “{name}” can spare a pod: {what, select, budget {the budget’s limit} other {its StatefulSet}} was not read.'
    longhorn: 'Longhorn owns this, to protect your volumes. Its experimental setting kubernetes-cluster-autoscaler-enabled frees nodes that have no attached volume and no last replica.'
    cloudnativepg: 'CloudNativePG owns this. The annotation cluster-autoscaler.kubernetes.io/safe-to-evict: "true" in its Cluster’s spec.inheritedMetadata.annotations frees the nodes of replicas. It needs a second instance.'
    zalando: 'The Zalando operator owns this. With its setting pdb_master_label_selector: false, the budget counts all instances, and the primary can be evicted if it has a replica. That setting applies to all of its databases.'
    strimzi: 'Strimzi owns this. Its budget is set in spec.kafka.template.podDisruptionBudget.maxUnavailable. The autoscaler also needs the annotation cluster-autoscaler.kubernetes.io/safe-to-evict: "true" in template.pod.metadata.annotations, and adding that restarts the brokers one by one.'
    eck: 'ECK owns this. Its budget allows an eviction only while the cluster is green and each role has several nodes. The autoscaler also needs the annotation cluster-autoscaler.kubernetes.io/safe-to-evict: "true" in spec.nodeSets[].podTemplate. Adding that restarts the pods, so a single node is down meanwhile.'
    rook: 'Rook owns this, and has no setting for the autoscaler. Keep its pods in a pool of fixed size.'
    operator-data: '{owner} owns this, and keeps its data on the node. An eviction or a restart can lose it. Its owner has to move it to a volume claim first.'
    other-operator: '{owner} owns this. Any change has to be made there.'

  halt: '{state, select, paused {The autoscaler is paused} stale {The autoscaler has not reported for a while} unreadable {The autoscaler’s report cannot be read} other {The autoscaler is not running}}'
  finding:
    machines-failing:
      label: Machines fail
      title: The new machines of “{pool}” fail
      detail: 'It has {ready} of {wanted} nodes. Each failed machine is replaced before the autoscaler would give up on it. Fix the error, or lower the count.'
    deletion-hangs:
      label: Deletion hangs
      title: '{count, plural, one {A machine} other {# machines}} of “{pool}” cannot be deleted'
      detail: 'That stops a rollout, and can hold back scaling.'
    slow-drain:
      label: Slow drain
      title: '“{node}” is still draining'
      detail: '{provider, select, rancher {The autoscaler takes it for a node on its way, so “{pool}” gets no other until the drain ends.} other {It goes once its pods have ended.}}'
    refuses-empty:
      title: 'The autoscaler does not know that the empty pool “{pool}” has {what}'
      detail: 'If its machines have that, declare it {cloud, select, eks {in a tag k8s.io/cluster-autoscaler/node-template/label/… or …/resources/… of its Auto Scaling group} aks {in a tag k8s.io_cluster-autoscaler_node-template_label_… or …_resources_… of its scale set} gke {in its instance template} other {in the pool’s capacity}}.'
    remembered-node:
      title: 'The autoscaler refuses “{pool}” for a taint that the pool does not declare'
      detail: 'It probably remembers the pool’s last node, taint and all. Add one node by hand, or restart the autoscaler by pausing and resuming it.'
    priorities-ignored:
      label: Priorities ignored
      title: The pools’ priorities are ignored
      detail: 'The ConfigMap {name} of the priority expander {isMissing, select, true {does not exist} other {is invalid}}. Its priorities have to be numbers without quotes, each with a list of patterns.'
    unbalanced:
      title: '“{pool}” and “{other}” are not balanced'
      detail: 'They differ in {labels}. Give them the same labels, or add the flag --balancing-ignore-label={label}.'
    failed:
      label: Check failed
      title: The cluster could not be checked
      detail: 'The autoscaler extension ran into an error: {error}'
    cluster-unhealthy:
      label: Unhealthy
      title: 'The cluster is unhealthy: {ready} of {total} nodes are ready'
      detail: Nothing is scaled up or down until enough nodes are ready again or removed.
    pool-unhealthy:
      label: Unhealthy pool
      title: '“{pool}” is unhealthy: {ready} of {total} nodes are ready'
      detail: The autoscaler will not grow this pool until its nodes recover or are removed.
    bad-bounds:
      label: Bad bounds
      title: The bounds of “{pool}” stop all autoscaling
      detail: 'Minimum {min} and maximum {max} are not valid, and one bad pool makes the autoscaler drop every pool.'
    no-quantity:
      label: No count
      title: '“{pool}” has no machine count'
      detail: Scaling fails while a pool’s quantity is unset. Set it to the machines that exist.
    erases-fields:
      label: Settings at risk
      title: The autoscaler will erase settings of “{pool}”
      detail: 'Its rancher provider rewrites every pool when it scales, and drops {fields}.{replaces, select, true { Losing userdata replaces every machine of the pool.} other {}} Use the clusterapi provider, or remove those fields.'
    two-autoscalers:
      label: Two autoscalers
      title: '{count} autoscalers run for this cluster'
      detail: 'If they share a pool, each undoes the other’s work. Keep one.'
    two-bounds:
      label: Two sets of bounds
      title: '“{pool}” has two kinds of bounds'
      detail: 'It has {kinds}. An autoscaler reads only one of them; remove the others in the cluster’s YAML.'
    stale-copy:
      label: Old bounds left
      title: '“{pool}” has an outdated copy of its bounds'
      detail: 'Rancher once copied the bounds {min}–{max} into the pool’s annotations. They do nothing now, but would take over if autoscaling were turned off outside this extension.'
    unread-bounds:
      label: Bounds ignored
      title: Nothing reads the bounds of “{pool}”
      detail: 'They are written for the {meantFor} provider, but the autoscaler runs with {running}. Turn autoscaling off for the pool, save, and turn it on again.'
    backoff:
      label: Backoff
      title: '{cause, select, timeout {“{pool}” got no node in time and is in backoff} other {“{pool}” failed to grow and is in backoff}}'
      detail: 'The autoscaler tries again after 5 to 30 minutes. {cause, select, timeout {Find out why the machine did not join, or allow more provision time if it is only slow.} other {It will fail again unless the cause is fixed.}}'
    missing-nodes:
      label: Nodes missing
      title: '{count, plural, one {# machine} other {# machines}} of “{pool}” never became {count, plural, one {a node} other {nodes}}'
      detail: 'A machine has {limit} to join. One that does not may cost money while it runs nothing.'
    removal-fails:
      label: Removal fails
      title: 'The autoscaler keeps failing to remove {count, plural, one {# node} other {# nodes}}'
      detail: 'Each failure also delays the scale-down of other nodes.'
    cluster-limit:
      title: '{count, plural, one {# pod needs} other {# pods need}} a node, but the cluster is at its limit'
      detail: 'A higher pool maximum would not help. Raise --max-nodes-total, --cores-total or --memory-total on the autoscaler.'
    at-max:
      title: '{count, plural, one {# pod needs} other {# pods need}} a node, but “{pool}” {limit, select, held {is held at} fixed {is fixed at} ahead {will stop at its maximum of} other {is at its maximum of}} {max}'
      detail: 'It would grow to {needed, plural, one {# node} other {# nodes}} to fit {count, plural, one {it} other {them}} (inferred).'
    undeclared:
      title: '{count, plural, one {# pod needs} other {# pods need}} {what}, which “{pool}” does not declare'
      detail: 'The pool is empty, so the autoscaler knows only what its annotations say. If its machines have that, add it to the pool’s capacity.'
    never-fits:
      title: '{count, plural, one {# pod fits} other {# pods fit}} no pool'
      detail: A higher maximum would not help.
    unmatched-nodes:
      label: Unmatched nodes
      title: 'The autoscaler cannot match the nodes of “{pool}” to their pool'
      detail: '{ready, plural, one {# node is} other {# nodes are}} ready, but it counts {matched}, so it will not scale the pool. It matches nodes by provider ID{provider, select, rancher {, and its rancher provider does not know the IDs that a cloud provider sets. Use the clusterapi provider} other {. Check that each node has the same ID as its machine}}.'
    beside-karpenter:
      label: Beside Karpenter
      title: Karpenter also scales this cluster
      detail: 'Both may add a node for the same waiting pod. Use taints or labels so that each pod fits the nodes of only one of them.'
    no-groups:
      label: No pools
      title: The autoscaler has no pool to scale
      detail: 'It runs, but has found no node group. Give a pool bounds, or check its discovery flags, tags, region and rights.'
    drift:
      label: Count drifted
      title: 'Rancher wants {count, plural, one {# machine} other {# machines}} in “{pool}”, but its MachineDeployment has {replicas}'
      detail: 'Rancher applies its count at the next reconcile, which will {direction, select, add {bring back the removed machines} other {delete the extra machines}}.'
    rollout:
      label: Risky rollout
      title: '“{pool}” is being rolled out while it may scale down'
      detail: 'With autoscaler {version}, Cluster API may then delete a new machine instead of the one that was drained.'
    rollout-guarded:
      title: '“{pool}” is being rolled out'
      detail: The autoscaler holds back its scale-down until the old machines are gone.
    rollout-ended:
      label: Rollout ended
      title: 'The rollout has ended, and the autoscaler is still paused'
      detail: Resume it so that waiting pods get nodes again.
    pause-undone:
      label: Pause undone
      title: Something has undone the pause
      detail: '{by} scaled the autoscaler to 0 and it is running again. Helm or a GitOps tool probably restored its replicas; pause it there.'
    pause-due:
      label: Pause overdue
      title: The pause is past its end
      detail: '{by} paused the autoscaler until {until, date, medium}, {until, time, short}. Nothing resumes it by itself.'
    hold-due:
      label: Hold overdue
      title: 'The hold of “{pool}” is past its end'
      detail: '{by} held the pool until {until, date, medium}, {until, time, short}. Nothing releases it by itself. Its bounds before the hold were {min}–{max}.'
    bounds-due:
      label: Bounds overdue
      title: '“{pool}” still has its temporary bounds'
      detail: '{by} set them until {until, date, medium}, {until, time, short}. Nothing reverts by itself. Before, {min, select, none {the maximum was {max}} other {{max, select, none {the minimum was {min}} other {the bounds were {min}–{max}}}}}.'
    hpas-outgrow:
      title: The pools’ maximums cannot carry the HorizontalPodAutoscalers
      detail: 'If each reached its maxReplicas, {count, plural, one {# pod} other {# pods}} would wait for a higher maximum (forecast).'
    cannot-grow:
      label: Cannot grow
      title: '“{pool}” is empty and cannot grow'
      detail: The autoscaler ignores an empty pool unless it is told the size of its nodes.
    cannot-return:
      label: Cannot regrow
      title: '“{pool}” can shrink to 0, but cannot grow again'
      detail: The autoscaler ignores an empty pool unless it is told the size of its nodes.
    below-min:
      label: Below minimum
      title: '“{pool}” has {count}, below its minimum of {min}'
      detail: 'Nothing raises the count by itself{provider, select, clusterapi {, and a scale-up that would end below the minimum fails} other {}}.'
    above-max:
      label: Above maximum
      title: '“{pool}” has {count}, above its maximum of {max}'
      detail: 'Nothing lowers the count by itself.{provider, select, clusterapi { The autoscaler may drain a node and then fail to remove it.} other {}}'
    max-zero:
      label: Maximum of 0
      title: The autoscaler ignores “{pool}”
      detail: Its maximum is 0.
    fixed-skipped:
      label: Pool skipped
      title: The autoscaler does not report “{pool}”
      detail: 'Before 1.30 it skips a pool whose minimum equals its maximum.'
    unreported:
      label: Pool not reported
      title: '“{pool}” has bounds, but the autoscaler does not report it'
      detail: '{cause, select, bound {It needs both a minimum and a maximum.} paused {Its MachineDeployment has the annotation cluster.x-k8s.io/paused.} other {Its discovery flags may exclude the pool, or it may lack the rights to see it. Check its logs.}}'
    flapping:
      label: Flapping
      title: '“{pool}” keeps growing and shrinking'
      detail: 'It changed direction {count} times in the last hour (inferred). Lengthen its unneeded time, now {unneededTime}, or look for something else that writes its count.'
  evidence:
    quote: '“{text}”'
    waiting: 'has {count, plural, one {# pod} other {# pods}} waiting'
    machine-error: 'reports: {error}'
    machine-waiting: 'is {phase}, with no node'
    machine-old: is an old machine
    machine-new: is a new machine
    machine-marked: 'is {age, select, new {a new} other {an old}} machine, marked for deletion'
    machine-hangs: '{kind, select, budget {waits to evict {name}, which the disruption budget {budget} does not allow} pod {waits for {name} to end} volume {waits for {name} to be detached} hook {waits for the hook {name}} other {{name, select, none {gives no reason} other {reports: {name}}}}}'
    terminating: is still on it
    deployment: is affected
    sizes: 'Sizes: {sizes}'
    misfit: 'comes closest to “{pool}”, but a new node there'
    removal-error: 'failed {count} times: “{text}”'
    provider-id: '{id, select, none {has no provider ID} other {has the provider ID {id}}}'
    reason: 'Reason: “{text}”'
    would-wait: 'would have {count, plural, one {# pod} other {# pods}} waiting'
  fix:
    raise-max: Raise max
    raise-maximums: Raise maximums
    restore: Restore
    release: Release
    edit: Edit bounds
    set-count: Set count
    align: Align
    add-capacity: Add capacity
    tune: Tune pool
    remove-copy: Remove the copy
    pause-rollout: Pause during this rollout
    pause-again: Pause again
    resume: Resume
    view-machine: View machine
    add-one: Add a node
    view-node: View node
    view-nodes: View nodes
    view-pending: View pods
    view-node-pools: View NodePools

  kind:
    rancher-managed: Managed by Rancher
    self-installed: 'Self-installed, on Rancher’s pools'
    cluster-api: Native Cluster API
    reported: Hosted or imported
  setup:
    kind: Kind
    version: Version
    assumedVersion: (assumed from the Kubernetes version)
    deployment: Deployment
    noDeployment: Not visible from here
    replicas: 'in {namespace}, {ready} of {replicas} ready'
    logs: View logs
    ownValue: '{value} for “{pool}”'
    report: Report
    inNamespace: in {namespace}
    default: (default)
    assumedDefault: (assumed default)
  naming:
    heading: Machine names
    edit: Edit machine names of {pool}
    template: Naming template
    variables: 'Variables: {known}'
    example: The next machine will be called {name}.
    random: Each xxxxx stands for five random characters.
    shortened: It is shortened to 63 characters.
    hostnameLimit: 'Its hostname is shortened to at most {limit} characters (hostnameLengthLimit).'
    byInfrastructure: Named by the infrastructure
    current: The template is now “{template}”.
    onlyNew: Only new machines are affected; nothing is rolled out.
    saved: Saved the machine names of {pool}
  namingFault:
    too-long: Use at most {limit} characters.
    no-random: 'Include {random}, spelled exactly so, to keep names unique.'
    unknown-variable: '{variable} is not a known variable. Use {known}.'
    unclosed: Close each variable with two braces.
    not-dns: 'The name must be a DNS name: lower-case letters, digits, dashes and dots, starting and ending with a letter or digit.'

  field:
    min: Minimum
    count: Count
    max: Maximum
    until: Until
  setting:
    cpu: CPU of a node
    memory: Memory of a node
    disk: Disk of a node
    labels: Node labels
    taints: Node taints
    gpuCount: 'GPUs of a node, if any'
    gpuType: GPU resource
    threshold: Utilization threshold
    unneededTime: Unneeded time
    unreadyTime: Unready time
    provisionTime: Provision time
  editor:
    title: Edit scaling of {cluster}
    then: '{from} → {to} {to, select, 1 {node} other {nodes}}'
    more: More settings of {pool}
    setCount: Set count to {count}
    allPools: Show all {count} pools
    ownLimits: 'The {kind} {name} has size limits of its own. They override these bounds, so change them to match.'
    fromZero: Scale from zero
    fromZeroWhy: 'An empty pool has no node to measure, so the autoscaler must be told what a new one would have. These values only describe a node. They do not change it.'
    misdeclared: 'This differs from the {setting, select, labels {labels} other {taints}} of the pool’s nodes: {actual}'
    advanced: Tuning
    drain: Drain the machines of “{pool}” before deleting them
    default: 'Default: {value}'
    tuningTooOld: 'Autoscaler {version} cannot be tuned for one pool. That needs version 1.31 or later.'
    provider: Choose the provider
    providerWhy: 'Nothing shows which provider your autoscaler runs with, and each reads its own annotations.'
    preview: What will happen
    noChange: Nothing yet.
    fixFirst: Fix the errors in {pools} first.
    ofPool: '{pool}: {text}'
    acknowledge: '{count, plural, one {Confirm this risk} other {Confirm each of these risks}} to save'
    managed: '{manager} manages this object and may undo the edit. {manager, select, Terraform {Its Rancher provider has no fields for Rancher’s own bounds, so an apply erases them. It also turns draining off unless you set drain_before_delete.} other {Make the change there too.}}'
    stillPaused: The autoscaler stays paused. A change of count still applies at once.
    poolGone: '“{pool}” was renamed, replaced or removed in the meantime, so your changes to it cannot be saved.'
    discard: Discard them
    copyYaml: Copy as YAML
    copyHcl: Copy as HCL
    hclHeading: Merge these into the rke_config of your rancher2_cluster_v2.
    copied: Copied
    yamlHeading: 'Changed fields of {object}. Merge them by hand; null means remove.'
    partlySaved: 'Saved {pools}. For the other pools:'
    saved: Saved the scaling of {cluster}
  hold:
    explanation: 'Holding sets both bounds to the live count, and remembers the old ones until you release the pool.'
    changed: The bounds were changed while the pool was held. Which should it have?
    restore: Restore {min}–{max}
    keep: Keep {min}–{max}
  effect:
    enable: 'starts autoscaling between {min} and {max}'
    disable: 'stops autoscaling{keeps, select, true { and keeps its machines} other {}}'
    bounds: 'bounds go from {oldMin}–{oldMax} to {min}–{max}'
    hold: 'is held at {min, plural, one {# machine} other {# machines}}'
    release: 'is released to scale between {min} and {max}'
    end-hold: 'is no longer held{min, select, none {} other {, and its earlier bounds of {min}–{max} are forgotten}}'
    temporary: 'this is meant to end on {until, date, medium}, {until, time, short}, and nothing reverts by itself'
    for-good: 'is no longer marked as temporary, so nothing remembers that {min, select, none {the maximum was {max}} other {{max, select, none {the minimum was {min}} other {the bounds were {min}–{max}}}}}'
    uninstall: 'this is the last autoscaled pool, so Rancher uninstalls the autoscaler{paused, select, true { once it is resumed} other {}}'
    tidy: loses the outdated copy of its bounds
    drains: '{drains, select, true {drains} other {no longer drains}} machines before deleting them'
    enforce: 'has drifted, and saving makes Rancher enforce its count'
    add: 'adds {count, plural, one {# machine} other {# machines}} now ({from} → {to})'
    remove: 'drains and removes {count, plural, one {# machine} other {# machines}} now ({from} → {to})'
    remove-undrained: 'removes {count, plural, one {# machine} other {# machines}} without draining ({from} → {to})'
    set-count: gets a count of {to}
    set: 'sets “{setting}” to {value}'
    unset: clears “{setting}”
  issue:
    no-end: Enter a date and a time.
    end-past: Enter a time in the future.
    not-whole: 'Enter a whole number, such as 3.'
    negative: Enter 0 or more.
    too-large: 'Enter at most {limit, number}.'
    bound-missing: 'Enter both bounds, or turn autoscaling off.'
    min-above-max: 'Enter at most {max}, or raise the maximum.'
    max-zero: Enter a maximum of 1 or more.
    below-min: 'The count must be between {min} and {max}.'
    above-max: 'The count must be between {min} and {max}.'
    min-zero-role: An etcd or control-plane pool needs a minimum of 1 or more.
    last-of-role: 'Enter 1 or more: without etcd or control-plane machines the cluster is lost.'
    count-moved: 'The count has moved from {seen} to {from} since you entered {to}. Saving overrides that.'
    bound-moved: 'Someone else has {from, select, none {removed the {field, select, min {minimum} other {maximum}}} other {changed the {field, select, min {minimum} other {maximum}} to {from}}} since you began. Saving {to, select, none {removes it} other {makes it {to}}}.'
    setting-moved: 'Someone else has {from, select, none {cleared “{setting}”} other {changed “{setting}” to {from}}} since you began. Saving {to, select, none {clears it} other {makes it {to}}}.'
    field-moved: 'Someone else has changed {key} to {from} since you began. Saving {to, select, none {removes it} other {makes it {to}}}.'
    hold-moved: 'Someone else has {min, select, none {released it} other {held it, to go back to {min}–{max}{end, select, none {} other { on {end, date, medium}, {end, time, short}}}{reason, select, none {} other { (“{reason}”)}},}} since you began. Saving overrides that.'
    term-moved: '{end, select, none {Someone else has ended its temporary bounds} other {{by} has made its bounds temporary until {end, date, medium}, {end, time, short}{reason, select, none {} other { (“{reason}”)}}}} since you began. Saving overrides that.'
    cannot-hold: 'This pool cannot be held: it is empty, has a fixed size, no longer autoscales, or something else owns its count.'
    turned-off: 'Someone else has turned its autoscaling off since you began, so the bounds and settings that you entered are not saved. Tick Autoscale to keep them.'
    end-dropped: 'Someone else has held it since you began, so the end that you entered is not saved. These bounds would stay for good.'
    enforces: 'Its count differs from its machines, and saving makes Rancher scale it from {from} to {to}.'
    second-autoscaler: 'This cluster already has its own autoscaler. Rancher’s “Enable autoscaler” box adds another kind of bounds, and can install a second autoscaler that works against yours. Clear that box, and set the bounds here instead.'
    gpu-needs-type: 'Enter the GPU resource too, such as nvidia.com/gpu.'
    gpu-needs-count: Enter the number of GPUs too.
    needs-capacity: 'For a minimum of 0, enter the size of a node, or the pool cannot grow again from 0.'
    unread: 'Your autoscaler does not read these bounds. Turn autoscaling off, save, and turn it on again.'
    uninstalls: 'Rancher uninstalls its autoscaler with the last pool that has its bounds fields, so {count, plural, one {# other pool stops} other {# other pools stop}} scaling too.'
    quorum: The autoscaler does not protect quorum. Removing etcd or control-plane machines can take the cluster down.
    quorum-count: 'Going from {from} to {to} etcd or control-plane machines can lose quorum.'
    undrained: '{count, plural, one {# machine is} other {# machines are}} deleted without draining, so pods are killed without notice.'
    large-jump: 'Going from {from} to {to} machines at once is a very large step.'
    large-max: 'A maximum of {to} is much higher than the current {from}. Your costs could rise sharply.'
    no-workers: At the minimum the cluster has no worker left.
    capacity-unknown: 'Unless its infrastructure template states the size of a node, the pool cannot grow again from 0.'
    not-cpu: 'Enter cores, such as 4 or 3500m.'
    not-bytes: 'Enter a size with its unit, such as 16Gi.'
    not-labels: 'Enter key=value, separated by commas without spaces.'
    not-taints: 'Enter key=value:NoSchedule, separated by commas without spaces.'
    not-gpus: 'Enter a whole number of GPUs, such as 1.'
    not-resource: 'Enter a resource name, such as nvidia.com/gpu.'
    not-ratio: 'Enter a number from 0 to 1, such as 0.5.'
    not-duration: 'Enter a time with its unit, such as 10m or 1h30m.'
  form:
    title: Autoscaling
    intro: 'These are the pools above. A count that you leave alone follows the autoscaler, so saving never puts an old one back.'
    chooseProvider: Choose it under Edit scaling in the Autoscaler tab.
    noPools: This cluster has no machine pools to autoscale.
    error: 'Pool {pool}, {field}: {text}'
    unacknowledged: 'Confirm this risk. {text}'
    where: '{faults} See Autoscaling under Cluster Configuration.'
    confirm: Save these changes to {cluster}?
    cancelled: Not saved. Your changes are still here.
    poolsChanged: 'Someone else has added or removed the pool {pool} since this form opened, and saving would undo that. Reload the page and make your change again.'
    countsUnknown: 'The current machine counts could not be read, and saving might put old ones back. {problem}'

  term:
    temporary: Only for a while
    renew: Set a new end
    until: Until
    untilOptional: Until (optional)
    noRevert: 'Nothing reverts by itself. After this time, the tab and the overview remind you.'
    keep: Keep for good
    meantUntil: '(until {until, date, medium}, {until, time, short})'
    inForce: 'Temporary until {until, date, medium}, {until, time, short}; {min, select, none {the maximum was {max}} other {{max, select, none {the minimum was {min}} other {the bounds were {min}–{max}}}}}. Set by {by}{reason}'

  forecast:
    label: 'Forecast:'
    resize: '“{pool}” {grows, select, true {grows} other {shrinks}} from {from} to {to}.'
    range: '“{pool}” ends at {least} to {most} nodes, most likely {to}; it has {from}.'
    unknownSize: The size of “{pool}” cannot be forecast.
    noResize: 'With the pods as they are now, the autoscaler adds and removes no node.'
    waiting: '{placed} of {total, plural, one {# waiting pod} other {# waiting pods}} {placed, plural, one {gets} other {get}} a node{unknown, plural, =0 {} other {; for # it is not known}}.'
    moved: '{count, plural, one {The pod on the removed machines finds} other {All # pods on the removed machines find}} another node.'
    stranded: '{count} of {total, plural, one {# pod} other {# pods}} on the removed machines would have nowhere to run.'
    mayStrand: 'For {count, plural, one {# pod} other {# pods}} on the removed machines, it is not known whether there is another node.'
    guessed: 'Which machines are removed is left to chance, so other pods may have nowhere to run. The forecast takes the oldest.'
    asked: 'In your what-if, {placed} of {total, plural, one {# pod} other {# pods}} {placed, plural, one {gets} other {get}} a node.'
    caveats: What this leaves out
    removable: '{nodes} could then go.'
    more: '{count} more'
    limits: 'Not taken into account: quotas, the limits of your cloud, and how long new nodes take.'
  forecastStep:
    reading: Reading the pods for a forecast. You can save without it.
    working: Working out the forecast…
    too-large: The cluster has too many pods for a forecast.
    failed: 'The forecast could not be worked out, but you can save. {error}'
    unread: 'There is no forecast, but you can save. {problem}'

  capacity:
    title: Room in each pool
    intro: 'Requested of what the nodes have, and in brackets what the maximum would add.'
    figures: '{taken} of {all} {unit, select, cpu {cores} memory {GiB} pods {pods} other {GPUs}}{more, select, 0 {} other { (+{more})}}'
    nodes: '{nodes, plural, one {# node} other {# nodes}}{headroom, plural, =0 {} other {, up to # more}}'
    scarcest: '{resource, select, cpu {CPU runs} memory {Memory runs} pods {Pod slots run} other {GPUs run}} out first.'
    daemons: 'DaemonSets take {cpu, number, percent} of a node’s CPU and {memory, number, percent} of its memory.'
    outOfService: '{count, plural, one {# node takes no pods, and is} other {# nodes take no pods, and are}} left out.'

  offer:
    demand: 'The {count, plural, one {pod that waits for a maximum requests} other {# pods that wait for a maximum request}} {cores, number} CPU and {memory, number} GiB.'
    room: 'A new node of “{pool}” has {cores, number} CPU and {memory, number} GiB free.'
    balancing: 'Part of this is needed only because the autoscaler may fill one zone first.{settable, select, true { With its flag --balance-similar-node-groups, less would do.} other {}}'
    maybeLess: This is enough. On a cluster of this size, lower maximums were not all tried.
  whatIf:
    pods: Pods
    share: '{count, number} {kind, select, atOnce {at once} timed {in about {time}} later {once a node has come} wait {wait} other {unknown}}'
    today: Today
    machines: Another machine size
    sameMachines: Machines keep their size
    resize: '{pool} has another machine size'
    addPool: 'In a new pool “{pool}+”, beside this one'
    itsMaximum: its maximum
    byChance: '{least} to {most} by chance'
    details: Each workload, and what this leaves out
    intro: 'Pick a workload to try other replica counts, or see whether the cluster could carry its HPAs or lose a zone. Nothing is changed.'
    pick: 'Add a Deployment, StatefulSet or Job'
    noMatch: No workload with a pod matches.
    type: Type requests
    newPods: New pods
    typed: 'Pods with {cpu} CPU and {memory} memory'
    now: ', now {count, plural, one {# replica} other {# replicas}}'
    remove: Remove
    removeOne: Remove {name}
    clear: Clear
    loss: Lose a zone or a pool
    noLoss: No zone or pool is lost
    lose: '{kind, select, zone {Zone} other {Pool}} {name} is lost'
    hpas: '{count, plural, =0 {There are no HPAs} =1 {The HPA reaches its maximum} other {Every HPA reaches its maximum}}'
    forecast: 'Forecast: {verdict}'
    noControlPlane: the cluster loses its control plane
    noQuorum: 'etcd would have no majority, or no API server would run. Pods on the other nodes keep running, but none is started or moved, and nothing is scaled.'
    someWait: '{count, plural, one {# pod} other {# pods}} would wait'
    cannotTell: it is not known whether every pod gets a node
    allFit: 'every pod gets a node{nodes, plural, =0 {} one {, with # new node} other {, with # new nodes}}'
    lostNodes: '{count, plural, one {# node is} other {# nodes are}} lost.'
    fit: '{count, plural, one {# fits} other {# fit}} now'
    somePool: an unknown pool
    onNewNodes: '{count, plural, one {# goes} other {# go}} to new nodes of {pools}'
    waiting: '{count, number} would wait'
    unknown: 'for {count, number} it is not known'
    waitingNow: 'The forecast includes {count, plural, one {# other pod that waits} other {# other pods that wait}} now{left, plural, =0 {} other {, of which # would still wait}}.'
    offer: 'The maximum would have to be {maximums}.'
    maximum: '{max} for “{pool}”'
    raise: Raise max to {max}
  askField:
    cpu: CPU of a pod
    memory: Memory of a pod
    replicas: Replicas
  askFault:
    not-whole: 'Enter a whole number, such as 40.'
    too-many: 'Enter at most {limit, number}.'
    not-cpu: 'Enter cores, such as 2 or 500m.'
    not-bytes: 'Enter a size with its unit, such as 512Mi.'
    no-machine: 'Enter {least} to {most}.'
    no-requests: 'Enter CPU, memory or both.'
  caveat:
    no-pods: '{name} is left out, because it has no pod to copy. Type its requests instead.'
    too-many: '{name} is left out, because it would have over {limit, number} replicas.'
    eager-volumes: 'New volumes of {name} are made before their pods are placed. Their zones are not taken into account.'
    hpas-unread: 'The HorizontalPodAutoscalers are left out, because they could not be read.'
    nothing-lost: 'No node is in the {kind} {name}.'
    bare-pods: '{count, plural, one {# pod has} other {# pods have}} no controller, and would not come back.'
    added-pool: An added pool gets only pods that wait. To move those that run, give their own pool this size.
    unlocated: '“{pool}” is empty and declares no zone, so it may be in the lost one.'
    stops-autoscaler: 'Over {percent}% of the nodes would not be ready, so the autoscaler would stop until they are removed.'

  rehearsal:
    how: '{inPlace, select, true {Upgrade in place each machine of} other {Replace each machine of}}'
    noPool: 'This cluster has no pool “{name}”.'
    draining: Draining
    drain: '{drain, select, on {With draining} off {Without draining} other {Draining as it is set}}'
    verdict: '{inPlace, select, true {Upgrading} other {Replacing}} “{pool}” {kind, select, hangs {hangs at machine {at} of {count}} unknown {may or may not pass} empty {touches no machine} undrained {drains nothing: its pods stop without notice} harms {passes, but {stranded, plural, =0 {{down, plural, one {# workload is} other {# workloads are}} down for a moment} one {# workload is left without a node} other {# workloads are left without a node}}} other {passes, and every workload keeps running}}.'
    step: '{outcome, select, done {Done} hangs {Hangs} unknown {Unknown} other {Not reached}}'
    release: '{code, select, deletion_hangs {Summary says what it waits for.} two_budgets {Let only one budget select this pod.} not_replicated {The drain needs the option “force”, which deletes this pod for good.} local_storage {The drain needs the option “deleteEmptyDirData”, which deletes that data.} other {The budget is used up by a pod that went before, and finds no node. It recovers once that pod runs.}}'
    setting: '{inPlace, select, true {To drain the machines, turn on Drain Nodes under Upgrade Strategy in the cluster’s form.} other {To drain the machines, turn on draining for the pool, and save that before the change.}}'
    turnOn: Turn on draining
    harm: '{kind, select, down {Down for a moment:} stranded {Left without a node:} pod {Deleted for good:} volume {Loses a volume:} other {Loses local data:}}'
    operator: '{operator} may or may not free a cordoned node by itself.'
    volumes: 'Deleting a machine waits for its volumes to be detached, which without a drain may never happen.'
    mismatch: 'Autoscaler {autoscaler} is not made for Kubernetes {cluster}. Their minor versions should match.'
    extra: 'Extra machines: {surge} while it lasts{scaledUp, plural, =0 {} other {, and # that the autoscaler adds}}.'
    limits: 'Every new machine is taken to start, and every ready pod to become ready again. Hooks and MachineDrainRules are not simulated.'
    sameSize: (At today’s size.)
    open: Open the rehearsal
  spare:
    intro: 'Placeholders keep room for more replicas of a workload, and give way to them at once. Pick it, and enter how many more.'
    verdict: 'With placeholders, {after} of {replicas} more replicas would start at once, and without them {before}. {nodes, plural, =-1 {The cost is not known} =0 {That costs no node} one {That costs # node} other {That costs # nodes}}.'
    waiting: '{count, plural, one {# placeholder} other {# placeholders}} would get no node. A higher maximum may help.'
    replaces: 'These take the place of the {count, plural, one {# placeholder} other {# placeholders}} of that name that you have.'
    quota: 'If their namespace has a ResourceQuota, raise it by the placeholders’ size first. Otherwise new replicas can be refused.'
    manifests: A PriorityClass and a Deployment to apply
  noSpare:
    no-pods: This workload has no pod to copy.
    never-preempts: 'Its pods never preempt others, so placeholders would only take their room.'
    priority: 'No negative priority is both below this workload’s and high enough for the autoscaler to add a node.'

  savings:
    title: What would free the most nodes?
    size: '{nodes, plural, one {# node} other {# nodes}} ({cores, number} cores, {memory, number} GiB)'
    together: 'Forecast: with every cause removed, {size} would go. No single change frees a node.'
    none: 'Forecast: no budget, annotation, minimum or threshold keeps a node that could otherwise go.'
    anyway: '{count, plural, one {# node goes} other {# nodes go}} without any change, and {count, plural, one {is} other {are}} not counted here.'
    untried: '{count, plural, one {# smaller cause was} other {# smaller causes were}} not tried alone.'
    undecided: '{count, plural, one {# node is} other {# nodes are}} left out. {why}'
    limits: 'Not taken into account: why each cause is there, and pods that come later. The autoscaler may pack pods in another order.'
    each: 'Forecast: each figure is for that change on its own. Tick several to see them together.'
    ticked: 'Together, these {count} changes would free {nodes, plural, one {# node} other {# nodes}}.'
    nodes: '{nodes, plural, one {# node} other {# nodes}}'
    threshold: The utilization threshold
    raise: 'Raise it to {threshold} for {pools}. {moved, plural, one {# pod} other {# pods}} would move, and less room is left for a burst.'
    which: Which pods?
    podsOf: '{count, plural, one {# pod} other {# pods}} of'
    others: other workloads
    tune: Set it in the editor
    compare: Compare requests with usage
    compared: 'The usage of {pods, number} pods was compared with their requests. Workloads with an HPA are left out.'
    noUsage: 'Usage could not be read. {problem}'
    requests: The requests of
    amount: '{amount} {resource, select, cpu {CPU} other {of memory}}'
    lower: '{isHint, select, true {A hint only: each pod might do with} other {Each pod can request}} {to} instead of {from}.'
    basis: '{hours, plural, =0 {From a single reading of the metrics API} other {From # hours in Prometheus: the 95th percentile of CPU and the peak of memory}}, plus 25%.'
    atMost: At most {size}
    atSource: '{manager} deploys this budget, so make the change at its source:'
    aPod: A pod {reason}
    copy: Copy command
    edit: Open in the editor
  saving:
    budget: The disruption budget
    workload: The workload
    operator: '{code, select, longhorn {Longhorn} cloudnativepg {CloudNativePG} zalando {The Zalando Postgres operator} strimzi {Strimzi} eck {ECK} rook {Rook} other {{owner}}}'
    protection: 'Protected nodes in “{pool}”'
    minimum: '{held, select, true {The hold} other {The minimum}} of “{pool}” at {min}'

  metrics:
    range: Time range
    server: Prometheus
    from: From Prometheus at {server}
    none: 'No Prometheus was found among this cluster’s Services. With Rancher Monitoring or kube-prometheus-stack, History reaches back up to 30 days.'
    noneIn: 'No Prometheus was found in {namespace}, and you may not list the Services of other namespaces.'
    unsearched: 'The cluster’s Services could not be searched for Prometheus. {problem}'
    failed: '{denied, select, true {You may not reach Prometheus at {server}.} other {Prometheus at {server} gave no data.}} {problem}'
    shared: 'This Prometheus has {count, number} nodes, far more than the cluster. It probably holds several clusters, so the charts show their sum, and no bounds are suggested.'
    lastHour: The last hour
    fromEvents: 'Inferred from the autoscaler’s events, and from what this page has seen.'
    noSizes: The size of no pool is known for the last hour.
  range:
    6h: Last 6 hours
    1d: Last day
    7d: Last week
    30d: Last 30 days
  shortcoming:
    refused: 'Prometheus did not answer the query for {query, select, waiting {waiting pods} allocatable {allocatable resources} cpu {requested CPU} memory {requested memory} pools {the pools’ sizes} other {the time at the maximum}}. A shorter range may work. {problem}'
    missing: 'Prometheus has no {metrics} for this range. Check that it scrapes kube-state-metrics 2.1 or later.'
    retention: 'Prometheus keeps its data for {retention}. The charts begin on {since, date, medium}.'
    begins-late: 'Prometheus has no data from before {since, date, medium}, {since, time, short}.'
    never-waited: 'No pod waited in this range, or else {metric} is not collected.'
  chartTitle:
    nodes: Nodes
    pools: Nodes in each pool
    waiting: Waiting pods
    cpu: CPU (cores)
    memory: Memory (GiB)
  chart:
    peak: Peak
    requested: Requested
    allocatable: Allocatable
    min: Minimum now ({min})
    max: Maximum now ({max})
    table: The figures as a table
  mark:
    scale-up: Scale-up
    scale-down: Node removed
    failure: Failed scale-up
    change: 'Pause, hold or temporary bounds'
  bounds:
    title: Are these the right bounds?
    cluster: Whole cluster
    time: '{time} ({share, number, percent})'
    never: Never
    noOffer: Nothing
    longer: Look at 7 days
    tooShort: Needs {days} days of data
    min: a minimum of {min}
    max: a maximum of {max}
    offer: 'Over {days} days: {bounds} for “{pool}”.'
    method: 'Measured against today’s bounds. Mostly idle means that under half of the autoscaled nodes’ CPU and memory was requested. Other bounds are estimates; whether the waiting pods would have fitted is not known.'
    noPools: 'Each pool gets a row once the autoscaler’s per-pool metrics are collected. Setup says how.'
  arrivals:
    title: How long new nodes take
    usual: '{count, plural, one {The newest machine took} other {The # newest machines took a median of}} {time} to become {count, plural, one {a node} other {nodes}}.'

  alerts:
    title: Alerts to copy
    intro: 'These tell you of trouble while this page is closed. They are filled in for this cluster, and each links to the view that explains it. Nothing is created from here.'
    unknown: 'It is not known which metrics are collected. {problem}'
    rulesFile: 'Rules file, for a Prometheus without the operator'
    monitor: 'This monitor collects the autoscaler’s own metrics. Apply it with the alerts, or they will report the autoscaler as silent. Under RKE2’s CIS profile, also allow traffic to its port 8085.'
    noMonitor: 'The autoscaler’s pod was not found in this cluster, so no monitor can be offered. Leave out the alerts that need its metrics, or they will report it as silent.'
    perPool: The autoscaler publishes per-pool metrics only with the flag --emit-per-nodegroup-metrics.
    copy: Copy
    download: Download
  alert:
    PodsWaiting: 'Pods have waited for a node for over {minutes, plural, one {# minute} other {# minutes}}.'
    ClusterAtMaximum: 'Pods keep waiting and the cluster does not grow, as when its pools are at their maximum.'
    PoolAtMaximum: 'Pods are waiting, and a pool is at its maximum.'
    ScaleUpFailed: A scale-up has failed in the last 15 minutes.
    Silent: 'The autoscaler has stopped, is paused, or fails in every loop.'
    Unhealthy: So many nodes are not ready that the autoscaler has stopped scaling.
    Flapping: The cluster has changed between growing and shrinking 4 times in an hour.
  metricSource:
    kube-state: kube-state-metrics
    autoscaler: The autoscaler’s metrics
    per-pool: The autoscaler’s per-pool metrics
  collected:
    'yes': 'Yes'
    'no': 'No'
    unknown: Unknown

  protection:
    protect: Protect from scale-down
    release: Allow scale-down
    done: '“{node}” {action, select, protect {is protected from scale-down} other {can be scaled down again}}'
    failed: 'Could not {action, select, protect {protect} other {remove the protection of}} “{node}”'
    tooLate: The autoscaler has already begun to remove it.

  explorer:
    waiting: 'Autoscaler: {count, plural, one {# pod is} other {# pods are}} waiting for a node'
    node: 'Autoscaler: this node is in the pool “{pool}”'
    nodeWithoutPool: Autoscaler
    open: Open autoscaler
    refusedSince: The autoscaler has refused more nodes since, so the new ones may go to other pods.
    askOwner: A cluster owner can see more, and change the pools.
    copy: Copy a message for the owner
    lastEvent: ' The autoscaler’s last event: “{text}”.'
    forOwner: 'In the cluster {cluster}, {kind, select, Pod {the pod} other {{count, plural, one {# pod} other {# pods}} of the {kind}}} {namespace}/{name} cannot get a node.{says} Could you have a look? {link}'

  standing:
    attention: Need attention
    scaling: Scaling
    paused: Paused
    fine: Fine

  overview:
    title: Autoscaling
    table: Autoscaled clusters
    totals: 'Ready nodes in autoscaled pools: {nodes}.{max, select, none {} other { Their bounds allow {min, number} to {max, number}.}}'
    progress: '{unchecked, plural, =0 {Checked {total, plural, one {# cluster} other {all # clusters}}.} other {# of {total, number} clusters still unchecked.}}{unknown, plural, =0 {} one { One without bounds could not be read.} other { # without bounds could not be read.}}'
    summary: Clusters by what they need
    partial: 'This list is incomplete.{missing, plural, =0 { Some details had not been read yet.} one { One cluster was not read.} other { # clusters were not read.}}'
    filterByState: Filter by state
    search: Search clusters and pools
    headroom: '{count, plural, one {# node} other {# nodes}}'
    range: of {min}–{max}
    select: Select {cluster}
    selectPage: Select all on this page
    pause: 'Pause{count, plural, =0 {} other { #}}'
    resume: 'Resume{count, plural, =0 {} other { #}}'
    none: None of your clusters is autoscaled. A cluster’s Autoscaler tab says how to start.
    noMatch: No cluster matches these filters.

# Until the list has rows, the built-in column cannot be found and hidden (see rancher/dashboard/builtIn.ts), so its heading is blanked.
tableHeaders:
  autoscaler: ' '
