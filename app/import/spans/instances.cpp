#include "import/spans/instances.h"

#include <algorithm>

namespace lightcone::spans {

std::string_view instanceIn(const std::vector<Attribute>& attributes, SpanSet& set) {
    const auto firstOf = [&](std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            if (const auto found = std::ranges::find(attributes, name, &Attribute::name); found != attributes.end()) {
                return found->value;
            }
        }
        return std::string_view();
    };
    if (const std::string_view id = firstOf({"service.instance.id"}); !id.empty()) {
        return id;
    }
    const std::string_view host =
        firstOf({"k8s.pod.name", "k8s.pod.uid", "container.id", "host.name", "hostname", "host.id", "ip", "host.ip"});
    const std::string_view process = firstOf({"process.pid", "client-uuid"});
    if (host.empty() || process.empty()) {
        return host.empty() ? process : host;
    }
    return set.keep(std::string(host).append(" ").append(process));
}

} // namespace lightcone::spans
