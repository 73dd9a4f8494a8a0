#pragma once

#include "core/random.h"
#include "schema/syntax.h"
#include "schema/value.h"

#include <optional>

namespace populace {

enum class Type {
    Flag,
    Integer,
    Number, ///< May also be a range, or one of the row's names.
    Choice,
    Text,
    Colour,
    Pair,   ///< Two numbers: x and z.
    Triple, ///< Three numbers: x, y and z.
    Group,
    Extension, ///< A group whose `kind` names a plugin, which gives the other keys.
};

struct Limits {
    double min = -1e4;
    double max = 1e4;
};

/// One option of a choice, listed in the order of its enum, or a name for a number.
struct Name {
    std::string key;
    std::string label;
    double number = 0;
};

/// The part of a property that is written out in a `schema()` table.
struct Row {
    std::string key;
    std::string label;
    std::string unit;
    Limits limits;
    std::string help;
    std::vector<Name> names;
    /// For a text: the collections whose ids it names. For an extension: its family of plugins.
    std::vector<std::string> refersTo;
    /// The property applies only when its group's first choice has one of these values. Empty means
    /// always.
    std::vector<std::string> appliesTo;
    bool required = false;
    /// A reference that may name something outside the world, such as a visitor.
    bool openEnded = false;
    /// Whether the list appends to the inherited one instead of replacing it.
    bool accumulates = false;
    /// The syntax of a text, so that the ids in it can be updated on a rename.
    Syntax syntax = Syntax::Plain;
};

struct Property;
using Schema = std::vector<Property>;

/// A row plus what is derived from its struct member: the type, the default and the accessors.
struct Property : Row {
    Type type = Type::Number;
    bool list = false;
    const Schema* members = nullptr;   ///< The schema of a group.
    std::optional<Value> defaultValue; ///< The default, where there is one.
    /// Stores a valid value in the member of the struct at `owner`.
    void (*assign)(void* owner, const Property&, const Value&, Random) = nullptr;
    /// The member's value, unless it is absent or an empty list.
    std::optional<Value> (*capture)(const void* owner, const Property&) = nullptr;
};

const Property* findProperty(const Schema& schema, std::string_view key);
/// Finds a word in any letter case.
const Name* findName(const Row& row, std::string_view word);

/// Resolves a valid number value. A range is sampled with `random`.
double numberOf(const Row& row, const Value& value, Random random);

/// Stores each of the record's values in the struct at `owner`, which `schema` describes.
void assignRecord(void* owner, const Schema& schema, const Record& record, Random random);

Record captureRecord(const void* owner, const Schema& schema);

} // namespace populace
