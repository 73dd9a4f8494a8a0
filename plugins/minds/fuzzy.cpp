#include "fuzzy.h"

#include "core/language.h"

#include <utility>

namespace populace::minds {
namespace {

/// Another state must be this much stronger to take the lead, so that it does not flicker.
constexpr float leaderHysteresis = 0.05F;

} // namespace

// clang-format off
const Schema& Fuzzy::Membership::schema() {
    static const Schema rows = {
        row<&Membership::of>({.key = "of", .label = say("Input"),
            .help = say("A formula, such as distance(avatars). A condition counts as 1 or 0."),
            .syntax = Syntax::Formula}),
        row<&Membership::curve>({.key = "curve", .label = say("Curve"),
            .help = say("Points that map an input value to a degree from 0 to 1, joined by lines. "
                        "The curve is flat beyond its ends.")}),
    };
    return rows;
}

const Schema& Fuzzy::State::schema() {
    static const Schema rows = {
        nameRow<&State::name>(),
        row<&State::memberships>({.key = "memberships", .label = say("Memberships"),
            .help = say("The state's degree is the minimum of these. With no memberships, it gets "
                        "the degree that the other states leave.")}),
        stepsRow<&State::steps>(say("The steps that it repeats while its degree is above 0.")),
    };
    return rows;
}

const Schema& Fuzzy::Design::schema() {
    static const Schema rows = {
        row<&Design::rise>({.key = "rise", .label = say("Rise time"), .unit = "s",
            .limits = {0, 60},
            .help = say("The minimum time for a degree to rise from 0 to 1.")}),
        row<&Design::fall>({.key = "fall", .label = say("Fall time"), .unit = "s",
            .limits = {0, 60},
            .help = say("The minimum time for a degree to fall from 1 to 0.")}),
        row<&Design::states>({.key = "states", .label = say("States"),
            .help = say("Each state is active to a degree from 0 to 1.")}),
    };
    return rows;
}
// clang-format on

float Fuzzy::Curve::at(float input) const {
    const auto right =
        std::ranges::upper_bound(points, input, {}, [](Vec2 point) { return point.x; });
    if (right == points.begin() || right == points.end()) {
        return points.empty() ? 0 : right == points.begin() ? right->y : points.back().y;
    }
    const Vec2 left = *(right - 1);
    return glm::mix(left.y, right->y, (input - left.x) / (right->x - left.x));
}

Fuzzy::Fuzzy(const Design& design, Tutor& tutor)
    : names_(design.states, say("state"), tutor), rise_(design.rise), fall_(design.fall),
      degrees_(tutor.reserve<float>("degrees", design.states.size())),
      leader_(tutor.reserve<std::uint32_t>("leader")) {
    for (const State& state : design.states) {
        const std::string where = names_.title(nodes_.size());
        Node& node = nodes_.emplace_back(Node{Sequence(state.steps, tutor, where)});
        for (const auto& [of, points] : state.memberships) {
            Curve& curve =
                node.curves.emplace_back(Curve{tutor.formula(of, expr::anyNumber, where), points});
            std::ranges::stable_sort(curve.points, {}, [](Vec2 point) { return point.x; });
            if (std::ranges::any_of(points,
                                    [](Vec2 point) { return point.y < 0 || point.y > 1; })) {
                tutor.complain(Severity::Error, where,
                               say("a curve's degrees must be from 0 to 1"));
            } else if (std::ranges::none_of(points, [](Vec2 point) { return point.y > 0; })) {
                tutor.complain(Severity::Warning, where,
                               say("it is unreachable, since a curve never rises above 0"));
            }
        }
    }
    if (nodes_.empty()) {
        tutor.complain(Severity::Warning, "", say("it has no states yet"));
    }
}

std::size_t Fuzzy::updateDegrees(Self& self) const {
    const std::span<float> degrees = self.all(degrees_, nodes_.size());
    const auto step = [&](float seconds) {
        return self.tickSeconds / std::max(seconds, self.tickSeconds);
    };
    self.situation = {};
    float most = 0;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        float wanted = 1;
        for (const Curve& curve : nodes_[i].curves) {
            wanted = std::clamp(curve.at(self.value(curve.of)), 0.F, wanted);
        }
        if (!nodes_[i].curves.empty()) {
            degrees[i] = std::clamp(wanted, degrees[i] - step(fall_), degrees[i] + step(rise_));
            most = std::max(most, degrees[i]);
        }
    }
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        degrees[i] = nodes_[i].curves.empty() ? 1 - most : degrees[i];
    }
    std::uint32_t& leader = self[leader_];
    const auto strongest =
        static_cast<std::uint32_t>(std::ranges::max_element(degrees) - degrees.begin());
    if (leader == 0 || degrees[strongest] > degrees[leader - 1] + leaderHysteresis) {
        leader = strongest + 1;
        nodes_[strongest].steps.restart(self);
    }
    return leader - 1;
}

Headway Fuzzy::think(Self& self) const {
    if (nodes_.empty()) {
        return Headway::Done;
    }
    const std::size_t leader = updateDegrees(self);
    const std::span<const float> degrees = self.all(degrees_, nodes_.size());
    const bool muted = self.muted;
    Wish foremost;
    Vec3 velocity(0);
    float total = 0;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        self.wish = {};
        self.muted = muted || i != leader;
        if (degrees[i] == 0 || nodes_[i].steps.run(self) != Headway::Running) {
            nodes_[i].steps.restart(self);
        }
        foremost = i == leader ? self.wish : foremost;
        velocity += self.wish.velocity * degrees[i];
        total += degrees[i];
    }
    self.muted = muted;
    self.wish = foremost;
    self.wish.velocity = velocity / std::max(total, 1.F);
    return Headway::Running;
}

void Fuzzy::report(Self& self, Thought& thought) const {
    const std::span<const float> degrees = self.all(degrees_, nodes_.size());
    thought.degrees.assign(degrees.begin(), degrees.end());
    std::vector<std::string> shares;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        std::vector<std::string> causes;
        for (const Curve& curve : nodes_[i].curves) {
            thought.inputs.push_back(self.value(curve.of));
            causes.push_back(self.account(curve.of));
        }
        shares.push_back(causes.empty()
                             ? fmt::format("{:.0f}% {}", 100 * degrees[i], names_[i])
                             : say("{:.0f}% {} by {}", 100 * degrees[i], names_[i], allOf(causes)));
    }
    if (self[leader_] == 0) {
        thought.text = say("has not begun.");
        return;
    }
    const std::uint32_t leader = self[leader_] - 1;
    thought.part = static_cast<int>(leader);
    thought.active = {names_[leader]};
    thought.text = say("is {}. The strongest is {}, {}.", allOf(shares), names_[leader],
                       nodes_[leader].steps.report(self, thought));
}

} // namespace populace::minds
