# A read-only role for the Autoscaler tab. A Rancher administrator applies it to the local cluster:
#   kubectl apply -f viewer-role.yaml
apiVersion: management.cattle.io/v3
kind: RoleTemplate
metadata:
  name: autoscaler-viewer
displayName: View Autoscaler
description: Read the state of the cluster-autoscaler, and the pods and nodes that explain it.
context: cluster
rules:
  - apiGroups: ['']
    resources: [configmaps]
    verbs: [list, watch]
    resourceNames: [cluster-autoscaler-status, cluster-autoscaler-priority-expander]
  - apiGroups: ['']
    resources: [events, nodes, pods, namespaces, services, persistentvolumes, persistentvolumeclaims]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [deployments, daemonsets, statefulsets]
    verbs: [list, watch]
  - apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
    verbs: [list, watch]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list, watch]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses, csinodes]
    verbs: [list, watch]
  - apiGroups: [metrics.k8s.io]
    resources: [pods]
    verbs: [list]
  - apiGroups: [cluster.x-k8s.io]
    resources: [machines, machinesets, machinedeployments]
    verbs: [get]
