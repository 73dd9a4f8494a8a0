#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace populace {

/// A number that each inhabitant draws for itself.
struct Range {
    double min = 0;
    double max = 0;

    bool operator==(const Range&) const = default;
};

/// The settings of a missing plugin, kept as raw YAML so that saving preserves them.
struct Verbatim {
    std::string yaml;

    bool operator==(const Verbatim&) const = default;
};

/// The YAML comments around one key or list item, each with its `#`.
struct Comments {
    struct Item {
        std::string text; ///< The item's source text, which identifies it after an edit.
        std::shared_ptr<const Comments> comments;
    };

    std::vector<std::string> above;
    std::string beside;
    std::vector<std::string> within;
    std::vector<std::string> below;
    /// One for each item of a list of plain values, if any of them has a comment.
    std::vector<Item> items;
};

struct Field;
struct Value;
using List = std::vector<Value>;

/// The keys that an author set, and only those, in the order that they were set.
struct Record {
    std::vector<Field> fields;

    const Value* find(std::string_view key) const;
    Value* find(std::string_view key);
    /// The text under a key, or an empty one.
    const std::string& text(std::string_view key) const;
    void set(std::string_view key, Value value);
    void erase(std::string_view key);

    bool operator==(const Record&) const;
};

/// An authored value. Its property says what it means: a text may be a choice, a colour, an id or
/// the name of a number.
struct Value : std::variant<bool, double, Range, std::string, glm::dvec2, glm::dvec3, List, Record,
                            Verbatim> {
    using variant::variant;

    template <class T>
    const T* as() const {
        return std::get_if<T>(this);
    }

    template <class T>
    T* as() {
        return std::get_if<T>(this);
    }

    bool operator==(const Value& other) const;
};

struct Field {
    std::string key;
    Value value;
    std::shared_ptr<const Comments> comments;
};

} // namespace populace
