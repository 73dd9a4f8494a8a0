#include "network.h"

#include "core/language.h"
#include "name_table.h"

namespace populace::minds {
namespace {

constexpr std::size_t maxSenses = 64;
constexpr std::size_t maxLayers = 4;
constexpr Limits anyValue{-1e12, 1e12};

} // namespace

// clang-format off
const Schema& Network::Lesson::schema() {
    static const Schema rows = {
        nameRow<&Lesson::name>(),
        row<&Lesson::senses>({.key = "senses", .label = say("Inputs"),
            .help = say("The inputs that this demonstration was recorded with."),
            .syntax = Syntax::Formula}),
        row<&Lesson::examples>({.key = "examples", .label = say("Examples"), .limits = anyValue,
            .help = say("Six rows a second: each input, and then the steering ahead and to the "
                        "left.")}),
    };
    return rows;
}

const Schema& Network::Design::schema() {
    static const Schema rows = {
        row<&Design::senses>({.key = "senses", .label = say("Input"),
            .help = say("The formulas that are the network's inputs, such as ahead(avatars)."),
            .syntax = Syntax::Formula}),
        row<&Design::hidden>({.key = "hidden", .label = say("Hidden layer"), .limits = {1, 64},
            .help = say("The units in each layer. With no layers it is a perceptron.")}),
        row<&Design::epochs>({.key = "epochs", .label = say("Epochs"), .limits = {1, 10000},
            .help = say("How many times training goes through the examples.")}),
        row<&Design::rate>({.key = "rate", .label = say("Learning rate"), .limits = {0.0001, 1},
            .help = say("The size of training's first steps.")}),
        row<&Design::weights>({.key = "weights", .label = say("Weights"), .limits = anyValue,
            .help = say("Written by training: for each unit of each layer, its input weights and "
                        "then its bias.")}),
        row<&Design::lessons>({.key = "lessons", .label = say("Demonstrations"),
            .help = say("What was recorded while an inhabitant with this mind was possessed.")}),
    };
    return rows;
}
// clang-format on

FeedForwardNet Network::Design::net() const {
    std::vector<std::size_t> sizes{senses.size()};
    sizes.insert(sizes.end(), hidden.begin(), hidden.end());
    sizes.push_back(outputs);
    return FeedForwardNet(std::move(sizes));
}

std::string Network::Design::shapeError() const {
    return senses.empty() || senses.size() > maxSenses || hidden.size() > maxLayers
               ? say("the network has the wrong shape: it needs 1 to {} inputs, and at most {} "
                     "hidden layers",
                     maxSenses, maxLayers)
               : "";
}

std::string Network::Design::lessonError(const Lesson& lesson) const {
    if (!lesson.senses.empty() && lesson.senses != senses) {
        return say("it was recorded with other inputs; delete it, or go back to {}",
                   allOf(lesson.senses));
    }
    return lesson.examples.size() % (senses.size() + outputs) != 0
               ? say("it has the wrong shape: its {} numbers are not rows of {}",
                     lesson.examples.size(), senses.size() + outputs)
               : "";
}

Network::Network(const Design& design, Tutor& tutor) : net_(design.net()) {
    if (const std::string fault = design.shapeError(); !fault.empty()) {
        tutor.complain(Severity::Error, "", fault);
        return;
    }
    for (const std::string& sense : design.senses) {
        senses_.push_back(
            tutor.formula(sense, expr::anyNumber, say("input {}", senses_.size() + 1)));
    }
    for (const Lesson& lesson : design.lessons) {
        if (const std::string fault = design.lessonError(lesson); !fault.empty()) {
            tutor.complain(Severity::Warning, say("demonstration {}", inQuotes(lesson.name)),
                           fault);
        }
    }
    if (design.weights.size() == net_.weightCount()) {
        weights_ = design.weights;
    } else if (design.weights.empty()) {
        tutor.complain(Severity::Warning, "",
                       say("it is untrained; possess an inhabitant that has it, demonstrate the "
                           "behaviour, and press Train"));
    } else {
        std::string shape;
        for (const std::size_t size : net_.sizes()) {
            shape += (shape.empty() ? "" : "-") + std::to_string(size);
        }
        tutor.complain(Severity::Error, "",
                       say("the network has the wrong shape: a {} network needs {} weights, and it "
                           "has {}; train it again",
                           shape, net_.weightCount(), design.weights.size()));
    }
}

Vec2 Network::evaluate(const Self& self) const {
    thread_local std::vector<double> values;
    values.clear();
    for (const Formula sense : senses_) {
        values.push_back(self.value(sense));
    }
    const std::span<const double> output = net_.forward(weights_, values);
    return {std::clamp(output[0], -2.0, 2.0), std::clamp(output[1], -2.0, 2.0)};
}

Headway Network::think(Self& self) const {
    if (!weights_.empty()) {
        const Vec2 shares = evaluate(self);
        self.wish = {self.steering(shares.x, shares.y)};
    }
    return Headway::Running;
}

void Network::report(Self& self, Thought& thought) const {
    std::vector<std::string> inputs;
    for (const Formula sense : senses_) {
        thought.inputs.push_back(self.value(sense));
        inputs.push_back(self.account(sense));
    }
    if (weights_.empty()) {
        thought.text = say("has no weights that fit it, so it stands still.");
        return;
    }
    const Vec2 shares = 100.F * evaluate(self);
    const Vec2 size = glm::abs(shares);
    thought.text = say("turns {} into {} and {}.", allOf(inputs),
                       shares.x < 0 ? say("{:.0f}% of its top speed back", size.x)
                                    : say("{:.0f}% of its top speed ahead", size.x),
                       shares.y < 0 ? say("{:.0f}% to the right", size.y)
                                    : say("{:.0f}% to the left", size.y));
}

} // namespace populace::minds
