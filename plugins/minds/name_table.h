#pragma once

#include "core/language.h"
#include "sdk/mind.h"

namespace populace::minds {

/// The names of a mind's states, facts or actions, by which its other parts refer to them.
class NameTable {
public:
    /// Reports an error for any name that is missing or given twice.
    template <class Parts>
    NameTable(const Parts& parts, std::string noun, Tutor& tutor) : noun_(std::move(noun)) {
        for (const auto& part : parts) {
            add(part.name, tutor);
        }
    }

    /// Reports an error if there is no such name.
    std::optional<std::uint32_t> find(const std::string& name, Tutor& tutor,
                                      const std::string& where) const;
    const std::string& operator[](std::size_t index) const { return names_[index]; }
    /// For messages, such as "state 'patrol'".
    std::string title(std::size_t index) const { return noun_ + ' ' + inQuotes(names_[index]); }

private:
    void add(const std::string& name, Tutor& tutor);

    std::string noun_;
    std::vector<std::string> names_;
};

template <auto Member>
Property nameRow() {
    return row<Member>({.key = "name",
                        .label = say("Name"),
                        .help = say("The name that the rest of this mind refers to it by.")});
}

} // namespace populace::minds
