#include "sim/serve/catalog.hpp"

#include "core/object/json_path.hpp"
#include "sim/server/resource_names.hpp"
#include "visualize/text/json.hpp"

namespace informer_sim::serve {
namespace {

std::string textAt(const Object& object, std::string_view path) {
    const Values values = JsonPath(path).values(object);
    return values.empty() ? "" : values.front().str();
}

JsonTree resourceEntry(const Resource& resource) {
    JsonTree entry{{"name", resource.plural},
                   {"singularName", singularOf(resource.kind)},
                   {"namespaced", resource.namespaced},
                   {"kind", resource.kind.str()},
                   {"verbs", {"get", "list", "watch"}}};
    if (!resource.shortName.empty()) entry["shortNames"].push_back(resource.shortName);
    return entry;
}

JsonTree groupEntries(const std::vector<Resource>& resources) {
    JsonTree groups = JsonTree::object();
    for (const Resource& resource : resources) {
        const std::string name = resource.group();
        if (name.empty()) continue;
        const JsonTree version{{"groupVersion", resource.apiVersion},
                               {"version", resource.apiVersion.substr(name.size() + 1)}};
        groups.emplace(name, JsonTree{{"name", name}, {"versions", JsonTree::array()}, {"preferredVersion", version}});
        if (!contains(groups[name]["versions"], version)) groups[name]["versions"].push_back(version);
    }
    return groups;
}

}  // namespace

std::string Resource::group() const {
    const std::size_t slash = apiVersion.find('/');
    return slash == std::string::npos ? "" : apiVersion.substr(0, slash);
}

Catalog::Catalog()
    : resources_{
          {"ConfigMap", "v1", "configmaps", true, "cm"},
          {"Endpoints", "v1", "endpoints", true, "ep"},
          {"Event", "v1", "events", true, "ev"},
          {"LimitRange", "v1", "limitranges", true, "limits"},
          {"Namespace", "v1", "namespaces", false, "ns"},
          {"Node", "v1", "nodes", false, "no"},
          {"PersistentVolume", "v1", "persistentvolumes", false, "pv"},
          {"PersistentVolumeClaim", "v1", "persistentvolumeclaims", true, "pvc"},
          {"Pod", "v1", "pods", true, "po"},
          {"ReplicationController", "v1", "replicationcontrollers", true, "rc"},
          {"ResourceQuota", "v1", "resourcequotas", true, "quota"},
          {"Secret", "v1", "secrets"},
          {"Service", "v1", "services", true, "svc"},
          {"ServiceAccount", "v1", "serviceaccounts", true, "sa"},
          {"CustomResourceDefinition", "apiextensions.k8s.io/v1", "customresourcedefinitions", false, "crd"},
          {"ControllerRevision", "apps/v1", "controllerrevisions"},
          {"DaemonSet", "apps/v1", "daemonsets", true, "ds"},
          {"Deployment", "apps/v1", "deployments", true, "deploy"},
          {"ReplicaSet", "apps/v1", "replicasets", true, "rs"},
          {"StatefulSet", "apps/v1", "statefulsets", true, "sts"},
          {"HorizontalPodAutoscaler", "autoscaling/v2", "horizontalpodautoscalers", true, "hpa"},
          {"CronJob", "batch/v1", "cronjobs", true, "cj"},
          {"Job", "batch/v1", "jobs"},
          {"Lease", "coordination.k8s.io/v1", "leases"},
          {"EndpointSlice", "discovery.k8s.io/v1", "endpointslices"},
          {"Ingress", "networking.k8s.io/v1", "ingresses", true, "ing"},
          {"IngressClass", "networking.k8s.io/v1", "ingressclasses", false},
          {"NetworkPolicy", "networking.k8s.io/v1", "networkpolicies", true, "netpol"},
          {"PodDisruptionBudget", "policy/v1", "poddisruptionbudgets", true, "pdb"},
          {"ClusterRole", "rbac.authorization.k8s.io/v1", "clusterroles", false},
          {"ClusterRoleBinding", "rbac.authorization.k8s.io/v1", "clusterrolebindings", false},
          {"Role", "rbac.authorization.k8s.io/v1", "roles"},
          {"RoleBinding", "rbac.authorization.k8s.io/v1", "rolebindings"},
          {"PriorityClass", "scheduling.k8s.io/v1", "priorityclasses", false, "pc"},
          {"StorageClass", "storage.k8s.io/v1", "storageclasses", false, "sc"},
      } {}

Resource& Catalog::entryFor(Name kind) {
    for (Resource& resource : resources_) {
        if (resource.kind == kind) return resource;
    }
    return resources_.emplace_back(
        Resource{.kind = kind, .apiVersion = "example.com/v1", .plural = pluralOf(kind), .custom = true});
}

void Catalog::learn(Name kind) { entryFor(kind); }

void Catalog::learn(Name kind, const Object& created) {
    if (kind == "CustomResourceDefinition") {
        const Name defined = textAt(created, ".spec.names.kind");
        const std::string plural = textAt(created, ".spec.names.plural");
        const std::string apiVersion = textAt(created, ".spec.group") + "/" + textAt(created, ".spec.versions[0].name");
        if (!defined.empty() && !plural.empty() && !apiVersion.starts_with('/') && !apiVersion.ends_with('/')) {
            entryFor(defined) = {defined,
                                 apiVersion,
                                 plural,
                                 textAt(created, ".spec.scope") != "Cluster",
                                 textAt(created, ".spec.names.shortNames[0]"),
                                 true};
            settled_.push_back(defined);
        }
    }
    spaces_.insert(created.space());
    if (contains(settled_, kind)) return;
    settled_.push_back(kind);
    Resource& resource = entryFor(kind);
    const std::string group = resource.group();
    if (const std::string typed = textAt(created, ".apiVersion"); !typed.empty()) resource.apiVersion = typed;
    resource.custom = resource.custom || resource.group() != group;
    if (resource.custom) resource.namespaced = !created.space().empty();
}

bool Catalog::implies(Name space) const { return spaces_.contains(space) && !contains(settled_, Name("Namespace")); }

const Resource* Catalog::find(std::string_view apiVersion, std::string_view plural) const {
    for (const Resource& resource : resources_) {
        if (resource.apiVersion == apiVersion && resource.plural == plural) return &resource;
    }
    return nullptr;
}

std::optional<std::string> Catalog::discovery(std::string_view path) const {
    if (path == "/api") return R"({"kind":"APIVersions","versions":["v1"],"serverAddressByClientCIDRs":[]})";
    JsonTree groups{{"kind", "APIGroupList"}, {"apiVersion", "v1"}};
    for (const JsonTree& group : groupEntries(resources_)) {
        groups["groups"].push_back(group);
        if (path != "/apis/" + group["name"].get<std::string>()) continue;
        JsonTree alone{{"kind", "APIGroup"}, {"apiVersion", "v1"}};
        alone.update(group);
        return alone.dump();
    }
    if (path == "/apis") return groups.dump();

    JsonTree list{{"kind", "APIResourceList"}, {"apiVersion", "v1"}};
    for (const Resource& resource : resources_) {
        if (path != (resource.group().empty() ? "/api/" : "/apis/") + resource.apiVersion) continue;
        list["groupVersion"] = resource.apiVersion;
        list["resources"].push_back(resourceEntry(resource));
    }
    return list.contains("resources") ? std::optional(list.dump()) : std::nullopt;
}

}  // namespace informer_sim::serve
