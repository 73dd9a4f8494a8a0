#pragma once

#include "core/maths.h"
#include "core/result.h"

namespace populace {

/// One sentence of a scenario, such as "mira comes within 2 m of ann by 10 s".
struct Expectation {
    /// A part of `text`, in bytes.
    struct Span {
        std::size_t start = 0;
        std::size_t size = 0;
    };

    enum class Quantifier : std::uint8_t { Once, Never, Always };
    enum class Predicate : std::uint8_t {
        Near,
        Flees,
        Drawn,
        Calm,
        Performs,
        Sees,
        Hears,
        Bumps,
        FeelsAbove,
        FeelsBelow,
        Stands,
        Faster,
        Higher,
        GetsStuck,
        Crosses,
        Holds,
        Sits,
        Speaks,
        Intends,
        HasEaten,
        WasEaten,
        InState,
        Arrives,
        Leaves,
        IsHeldBack,
        HasCompany,
        WaitsAt,
        Uses,
        Finishes,
        GivesUp,
        Talks,
        Lands,
        HearsOf
    };

    /// What a sentence such as "the flow at door is above 1.5" measures, and what it allows.
    struct Statistic {
        enum class Quantity : std::uint8_t { Count, Flow, MeanSpeed, Density };
        enum class Direction : std::uint8_t { Both, Forward, Backward };

        Quantity quantity = Quantity::Count;
        Direction direction = Direction::Both;
        std::optional<double> reach; ///< Only those this near to the line are measured.
        std::optional<double> low;
        std::optional<double> high;
        bool steady = false; ///< It is measured while the middle three fifths pass.
    };

    std::string text;
    SourceLocation mark;

    std::string subject; ///< An inhabitant, a species, a population, a source or a walkway.
    /// How many of the subject must do it. With none, all of them.
    std::optional<std::uint32_t> minCount = 1;
    Quantifier quantifier = Quantifier::Once;
    Predicate predicate = Predicate::Calm;
    double amount = 0;
    std::string object; ///< Empty for anyone, or for a place.
    std::optional<Vec2> place;
    std::optional<float> placeHeight; ///< It picks a floor. With none, every floor counts.
    Span subjectSpan;
    Span objectSpan;

    /// With one, it has no predicate. Its `object` is a counting line, and either name may be
    /// empty.
    std::optional<Statistic> statistic;

    double from = 0;
    std::optional<double> until; ///< With none, the end of the run.
};

Result<Expectation> parseExpectation(const std::string& text, SourceLocation mark);

/// An id as a sentence must have it: in quotes, if it would not be read as one name without them.
std::string idInSentence(const std::string& id);

} // namespace populace
