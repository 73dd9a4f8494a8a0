#pragma once

#include "feed_forward_net.h"

#include "sdk/mind.h"

namespace populace::minds {

/// A mind that steers by a neural network, from senses to a velocity in the body's own axes.
class Network final : public Thinker {
public:
    static constexpr std::size_t outputs = 2;

    struct Lesson {
        std::string name;
        std::vector<std::string> senses;
        std::vector<double> examples;

        static const Schema& schema();
    };

    struct Design {
        std::vector<std::string> senses;
        std::vector<std::uint32_t> hidden;
        std::uint32_t epochs = 300;
        float rate = 0.01F;
        std::vector<double> weights;
        std::vector<Lesson> lessons;

        FeedForwardNet net() const;
        /// Why the net cannot be made, or one of its lessons used; empty if it can.
        std::string shapeError() const;
        std::string lessonError(const Lesson& lesson) const;

        static const Schema& schema();
    };

    Network(const Design& design, Tutor& tutor);

    Headway think(Self& self) const override;
    void report(Self& self, Thought& thought) const override;
    std::span<const Formula> senses() const override { return senses_; }

private:
    /// The outputs: ahead, and to the left.
    Vec2 evaluate(const Self& self) const;

    FeedForwardNet net_;
    std::vector<Formula> senses_;
    std::vector<double> weights_; ///< Empty unless they fit the net's shape.
};

} // namespace populace::minds
