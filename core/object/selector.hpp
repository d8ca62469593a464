#pragma once

#include <string_view>
#include <vector>

#include "core/object/json_path.hpp"

namespace informer_sim {

// A label or field selector in kubectl's syntax. The default one matches everything.
class Selector {
public:
    static Selector labels(std::string_view text);  // throws InputError
    static Selector fields(std::string_view text);  // throws InputError

    Name text() const { return text_; }
    bool empty() const { return requirements_.empty(); }
    bool matches(const Object& object) const;

    enum class Operator : std::uint8_t { In, NotIn, Exists, Absent, Greater, Less };
    struct Requirement {
        std::string key;
        Operator op = Operator::Exists;
        std::vector<std::string> values;
    };

private:
    Name text_;
    bool onLabels_ = true;
    std::vector<Requirement> requirements_;
};

// What one list or watch asks the server for.
struct Filter {
    Name kind = "Pod";
    Name space;  // empty for all namespaces
    Selector labels;
    Selector fields;

    // Whether an object of this kind passes.
    bool matches(const Object& object) const {
        return (space.empty() || object.space() == space) && labels.matches(object) && fields.matches(object);
    }
};

}  // namespace informer_sim
