#include "schema/property_path.h"

#include <utility>

namespace populace {
namespace {

const Value* findChild(const Value& parent, const PathSegment& step) {
    if (const auto* key = std::get_if<std::string>(&step)) {
        return parent.as<Record>() != nullptr ? parent.as<Record>()->find(*key) : nullptr;
    }
    const auto* list = parent.as<List>();
    const std::size_t index = std::get<std::size_t>(step);
    return list != nullptr && index < list->size() ? &(*list)[index] : nullptr;
}

template <class T>
T& ensureType(Value& value) {
    return value.as<T>() != nullptr ? *value.as<T>() : value.emplace<T>();
}

Value& ensureChild(Record& record, const std::string& key) {
    if (record.find(key) == nullptr) {
        record.set(key, {});
    }
    return *record.find(key);
}

Value& ensureChild(Value& parent, const PathSegment& step) {
    if (const auto* key = std::get_if<std::string>(&step)) {
        return ensureChild(ensureType<Record>(parent), *key);
    }
    auto& list = ensureType<List>(parent);
    const std::size_t index = std::get<std::size_t>(step);
    return index < list.size() ? list[index] : list.emplace_back();
}

} // namespace

PropertyPath operator/(PropertyPath path, PathSegment step) {
    path.push_back(std::move(step));
    return path;
}

const Value* valueAt(const Record& record, std::span<const PathSegment> path) {
    const Value* value = record.find(std::get<std::string>(path.front()));
    for (const PathSegment& step : path.subspan(1)) {
        value = value != nullptr ? findChild(*value, step) : nullptr;
    }
    return value;
}

void setAt(Record& record, std::span<const PathSegment> path, Value value) {
    Value* place = &ensureChild(record, std::get<std::string>(path.front()));
    for (const PathSegment& step : path.subspan(1)) {
        place = &ensureChild(*place, step);
    }
    *place = std::move(value);
}

void eraseAt(Record& record, std::span<const PathSegment> path) {
    if (valueAt(record, path) == nullptr) {
        return;
    }
    if (path.size() == 1) {
        record.erase(std::get<std::string>(path.front()));
        return;
    }
    const auto above = path.first(path.size() - 1);
    auto& parent = const_cast<Value&>(*valueAt(record, above));
    bool emptied = false;
    if (auto* group = parent.as<Record>()) {
        group->erase(std::get<std::string>(path.back()));
        emptied = group->fields.empty();
    } else {
        auto& list = std::get<List>(parent);
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(std::get<std::size_t>(path.back())));
        emptied = list.empty();
    }
    if (emptied) {
        eraseAt(record, above);
    }
}

} // namespace populace
