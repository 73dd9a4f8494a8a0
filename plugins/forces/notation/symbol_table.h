#pragma once

#include "forces/model.h"
#include "line_tree.h"

#include <map>
#include <set>

namespace populace::forces {

/// A text that statements come from.
struct Source {
    std::string owner; ///< A thing's id; empty for the world.
    bool readyMade = false;
};

/// The context in which a statement is read.
struct Scope {
    Source source;
    Settings settings;
    std::optional<Place> target; ///< The target of the enclosing `use`.
    std::uint32_t groups = 0;
    int line = 0;         ///< The line of that `use`, or 0.
    bool inWorld = false; ///< That line is in the world's text.
    int depth = 0;        ///< How many `use`s enclose it.
};

/// The names that all the force texts of a world share, and the compiler of formulas that use them.
class SymbolTable {
public:
    explicit SymbolTable(std::span<const FieldEntity> things);

    /// Looks a thing up by id, ignoring case. "Floor" is the ground, unless something has that
    /// name.
    std::uint32_t thing(const TextSpan& name) const;
    std::uint32_t kind(std::string_view name);
    std::uint32_t setting(std::string_view name);
    std::size_t kinds() const { return kinds_.size(); }
    /// The points that `distance` may be measured to. Their subject indices follow the things'.
    const std::vector<Vec3>& points() const { return points_; }

    /// Compiles a formula. It may use the variables from `first` on.
    expr::Expression formula(const TextSpan& text, const Scope& scope, Variable first,
                             bool truth = false);
    /// Evaluates a formula that uses only settings.
    float number(const TextSpan& text, const Scope& scope);
    /// Reads `a=b=1, c=2`, evaluating each in `from`, which may be `into`.
    void assign(const TextSpan& text, const Scope& from, Scope& into);
    /// Reads `x=z=1, y=2`. A formula alone is for all three axes.
    static std::vector<std::pair<Vec3, TextSpan>> byAxis(const TextSpan& text);

    void noteCharge(std::uint32_t kind) { carried_.insert(kind); }
    void noteKindWanted(const TextSpan& name, const Source& source);
    std::uint32_t formulaIdOf(const Field& field);
    /// Warnings about settings that nothing reads or nothing sets, and about kinds that nothing
    /// carries.
    Diagnostics unusedNameWarnings() const;

private:
    using Mentions = std::map<std::string, Diagnostic, std::less<>>;

    static void recordMention(Mentions& mentions, const TextSpan& name, const Source& source);
    std::uint32_t subject(std::span<const std::string> names, const TextSpan& text,
                          const Scope& scope, Variable asked);

    std::span<const FieldEntity> things_;
    std::map<std::string, std::uint32_t, std::less<>> ids_;
    std::vector<std::string> settings_;
    std::vector<std::string> kinds_{"kick"};
    std::map<std::string, std::uint32_t> formulaIds_;
    std::vector<Vec3> points_;
    std::set<std::string> set_;
    std::set<std::string> read_;
    std::set<std::uint32_t> carried_{kickKind};
    Mentions authored_;
    Mentions askedOfOthers_;
    Mentions kindsWanted_;
};

} // namespace populace::forces
