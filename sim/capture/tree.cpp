#include "sim/capture/tree.hpp"

#include "core/object/dom.hpp"

namespace informer_sim {
namespace {

Node treeOfElement(const Element& element) {
    Node node;
    if (element.is_object()) {
        node = Node::map();
        for (const auto [field, value] : simdjson::dom::object(element))
            node.add(std::string(field), treeOfElement(value));
    } else if (element.is_array()) {
        node = Node::list();
        for (const Element value : simdjson::dom::array(element)) node.items.push_back(treeOfElement(value));
    } else {
        node.text = scalarText(element);
        node.type = element.is_string() ? Node::Type::String : plainScalarType(node.text);
    }
    return node;
}

}  // namespace

Node treeOf(const Object& object) { return treeOfElement(parseDom(object.json())); }

}  // namespace informer_sim
